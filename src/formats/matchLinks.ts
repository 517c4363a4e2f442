/** A match in a link: a replay, which is its recording less what is private, or a challenge. */

import * as v from "valibot";
import { conditionsIn } from "../core/description.ts";
import { GameError } from "../core/errors.ts";
import type { Match } from "../core/match.ts";
import { formatRecording, parseRecording } from "../core/recording.ts";
import { games, isGameId } from "../games/registry.ts";
import { type Challenge, isScoredSolo, toBeatSchema } from "./challenge.ts";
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
function loadLinkedMatch(recording: string): Match {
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

/** A challenge is a recording without moves, whose `meta` holds the score to beat. */
const MOST_CHALLENGE_BYTES = 64 * 1024;

export function formatChallengeLink({ start, toBeat }: Challenge): string {
  const sent = start.at(0);
  sent.meta.toBeat = toBeat;
  return formatLink(sent.save(), MOST_CHALLENGE_BYTES);
}

export function parseChallengeLink(data: string): Challenge {
  const start = loadLinkedMatch(parseLink(data, MOST_CHALLENGE_BYTES));
  const { toBeat } = start.meta;
  const conditions = conditionsIn(start.game, start.meta);
  const hasWrongCondition = Object.keys(conditions).some(
    (key) => key in start.meta && start.meta[key] !== conditions[key],
  );
  const isPlayable = isScoredSolo(start) && start.moves.length === 0 && !start.outcome;
  if (!v.is(toBeatSchema, toBeat) || hasWrongCondition || !isPlayable) {
    throw linkError("link-damaged");
  }

  start.meta = conditions;
  return { start, toBeat };
}
