/** The ways of playing on this device. A plan tells a session which matches to play and keep. */

import * as v from "valibot";
import type { Puzzle } from "../../core/daily.ts";
import type { ArcadeGame } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { Player } from "../../core/players.ts";
import { createRandom, randomBelow } from "../../core/random.ts";
import { parseRecording } from "../../core/recording.ts";
import type { Challenge } from "../../formats/challenge.ts";
import { entryKeys, readEntry, removeEntry } from "../kit/storage.ts";
import { chosenMatch, passTheFirstMove } from "./choices.ts";
import { savedMatchKey } from "./savedMatch.ts";

export interface SessionPlan<Setup, View> {
  readonly game: ArcadeGame<Setup, View>;
  /** Where the match in progress is saved. Without it, the match is not saved. */
  readonly slot?: string;
  /** Starts the next match. What must be remembered about it goes in `match.meta`. */
  newMatch(previous?: Match<Setup, View>): Match<Setup, View>;
  /** Whether a saved match is one to go on with. By default it is. */
  resumes?(saved: Match<Setup, View>): boolean;
  /** By seat. By default, they are those that the match's `meta` names. */
  players?(match: Match): readonly Player[];
  /** The name of the record that a match competes for, where the game's description cannot tell. */
  category?(match: Match<Setup, View>): string;
  /** Whether a match is over before its rules say so. The player's seat then resigns. */
  endsEarly?(match: Match<Setup, View>): boolean;
  /** While this holds, a match that has begun cannot be restarted. */
  mustBeFinished?(): boolean;
  onFinish?(match: Match<Setup, View>): void;

  /** Finished matches go into neither the history nor the records. */
  readonly isUnfiled?: boolean;
  /** Undo, hints, radar and autopilot are offered. */
  readonly allowsHelp?: boolean;
  /** A match that a restart drops can be brought back. */
  readonly keepsDropped?: boolean;
  /** The choices under Options decide the next match. */
  readonly followsChoices?: boolean;
  /** The score to beat, in a challenge. */
  readonly toBeat?: number;
  /** The day's puzzle that each match is a try at. A new match has its opening already played. */
  readonly puzzle?: Puzzle<Setup>;
}

/** The usual way to play: the match that the player chose under Options. */
export function chosenPlan<Setup, View>(game: ArcadeGame<Setup, View>): SessionPlan<Setup, View> {
  return {
    game,
    slot: game.id,
    newMatch: () => chosenMatch(game),
    onFinish: passTheFirstMove,
    allowsHelp: true,
    keepsDropped: true,
    followsChoices: true,
  };
}

const SLOTS = "challenge/";
const FINGERPRINTS = 0x1_0000_0000;

/** A slot for each board, so that one challenge does not replace another that is under way. */
export function challengePlan<Setup, View>(
  game: ArcadeGame<Setup, View>,
  { start, toBeat }: Challenge<Setup, View>,
): SessionPlan<Setup, View> {
  const fingerprint = randomBelow(createRandom(0, start.save()), FINGERPRINTS).toString(36);

  function markAsChallenge(match: Match<Setup, View>): void {
    match.meta = { ...match.meta, challenge: true, toBeat };
  }

  function newMatch(): Match<Setup, View> {
    const match = start.at(0);
    markAsChallenge(match);
    return match;
  }

  return {
    game,
    slot: `${SLOTS}${game.id}/${fingerprint}`,
    newMatch,
    // The match may have been begun from another link to this board, with another score.
    onFinish: markAsChallenge,
    toBeat,
    keepsDropped: true,
  };
}

/** Their links hold all there is to them, and they would otherwise pile up. */
export function forgetUnplayedChallenges(): void {
  const keys = entryKeys().filter((key) => key.startsWith(savedMatchKey(SLOTS)));
  for (const key of keys) {
    const saved = readEntry(key, (text) => parseRecording(v.parse(v.string(), text)));
    if (saved && saved.moveCount === 0) removeEntry(key);
  }
}
