/** A challenge: the setup and seed of somebody's match, with their score to beat. */
import type { Match } from "../core/match.ts";
import { speedOf } from "../games/snake/speeds.ts";

export interface Challenge<Setup = unknown, View = unknown> {
  /** The match before its first move. Play on `start.at(0)`, which is a copy. */
  readonly start: Match<Setup, View>;
  readonly toBeat: number;
}

export type ChallengeVerdict = "beaten" | "equalled" | "short";

/** The challenge that a match sets: `null` unless it was played alone, unaided, to a score. */
export function challengeFrom(match: Match): Challenge | null {
  const toBeat = countingScore(match);
  if (toBeat === null || match.meta.assisted || !isScoredSolo(match)) return null;

  const start = match.at(0);
  start.meta = match.game.id === "snake" ? { speed: speedOf(match) } : {};
  return { start, toBeat };
}

/** How a finished match compares with the score to beat. */
export function judgeChallenge(match: Match, toBeat: number): ChallengeVerdict {
  const score = countingScore(match);
  if (score === null) return "short";
  if (score === toBeat) return "equalled";
  return score > toBeat === (match.game.betterScore === "higher") ? "beaten" : "short";
}

export function isScoredSolo({ game, setup }: Match): boolean {
  return game.betterScore !== null && game.seats(setup).length === 1;
}

/** Nothing at all is no score, and where fewer is better, nor is a quick defeat. */
export function countingScore({ game, outcome }: Match): number | null {
  if (!outcome?.score) return null;
  return game.betterScore === "higher" || outcome.winners.length > 0 ? outcome.score : null;
}
