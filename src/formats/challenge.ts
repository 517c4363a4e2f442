/** A challenge: the setup and seed of somebody's match, with their score to beat. */
import * as v from "valibot";
import { conditionsIn } from "../core/description.ts";
import type { Match } from "../core/match.ts";
import { recordScore, scoreLead } from "../core/scores.ts";

export interface Challenge<Setup = unknown, View = unknown> {
  /** The match before its first move. Play on `start.at(0)`, which is a copy. */
  readonly start: Match<Setup, View>;
  readonly toBeat: number;
}

export const toBeatSchema = v.pipe(v.number(), v.safeInteger(), v.minValue(1));

export const CHALLENGE_VERDICTS = ["beaten", "equalled", "short"] as const;
export type ChallengeVerdict = (typeof CHALLENGE_VERDICTS)[number];

/** The challenge that a match sets: `null` unless it was played alone, unaided, to a score. */
export function challengeFrom(match: Match): Challenge | null {
  const toBeat = soloScore(match);
  if (toBeat === null || match.meta.assisted || match.meta.daily || !isScoredSolo(match))
    return null;

  const start = match.at(0);
  start.meta = conditionsIn(match.game, match.meta);
  return { start, toBeat };
}

/** How a finished match compares with the score to beat. */
export function judgeChallenge(match: Match, toBeat: number): ChallengeVerdict {
  const score = soloScore(match);
  if (score === null) return "short";
  if (score === toBeat) return "equalled";
  return scoreLead(match.game.betterScore, score, toBeat) > 0 ? "beaten" : "short";
}

export function isScoredSolo({ game, setup }: Match): boolean {
  return game.betterScore !== null && game.seats(setup).length === 1;
}

/** The score of a finished solo match, if it is one that can set or beat a challenge. */
export function soloScore({ game, outcome }: Match): number | null {
  return outcome && recordScore(game.betterScore, outcome, 0);
}
