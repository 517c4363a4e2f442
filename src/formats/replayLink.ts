/** A match in a link: its recording, less what is private. */

import { GameError } from "../core/errors.ts";
import type { Match } from "../core/match.ts";
import { formatRecording, parseRecording } from "../core/recording.ts";
import { games, isGameId } from "../games/registry.ts";
import { formatLink, linkError, parseLink } from "./link.ts";
import { loadMatch } from "./loadMatch.ts";

const MOST_BYTES = 1024 * 1024;
/** Opening a link plays every move, and a few characters can ask for millions. */
const MOST_MOVES = 2000;

/** The recording as others get it. Its `id` belongs to this player's history. */
export function withoutPrivateMeta(text: string): string {
  const recording = parseRecording(text);
  const { id: _, ...meta } = recording.meta;
  return formatRecording({ ...recording, meta });
}

/** Throws a `GameError` for a recording that should go as a file instead. */
export function formatReplayLink(recording: string): string {
  checkMoveCount(recording);
  return formatLink(withoutPrivateMeta(recording), MOST_BYTES);
}

/** Gives a recording whose every move is legal, or throws a `GameError`. */
export function parseReplayLink(data: string): string {
  const recording = parseLink(data, MOST_BYTES);
  return withoutPrivateMeta(loadLinkedMatch(recording).save());
}

/** Loads a recording that came in a link, and puts any refusal in a link's words. */
export function loadLinkedMatch(recording: string): Match {
  try {
    checkMoveCount(recording);
    return loadMatch(recording);
  } catch (error) {
    if (!(error instanceof GameError) || error.code === "link-too-many-moves") throw error;
    // The checksum was right, so a game unknown here is one that a later version added.
    const isNewer = error.code === "recording-newer" || error.code === "game-unknown";
    throw linkError(isNewer ? "link-newer" : "link-damaged");
  }
}

function checkMoveCount(recording: string): void {
  const { game, moveCount } = parseRecording(recording);
  const most = (isGameId(game) && games[game].description.maxLinkMoves) || MOST_MOVES;
  if (moveCount > most) throw linkError("link-too-many-moves", { moves: most });
}
