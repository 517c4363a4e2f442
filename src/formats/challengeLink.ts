/** A challenge in a link: a recording without moves, whose `meta` holds the score to beat. */
import * as v from "valibot";
import type { Match } from "../core/match.ts";
import { MAX_MAP_BYTES } from "../games/caper/mapText.ts";
import { snake } from "../games/snake/game.ts";
import { SPEEDS, speedOf } from "../games/snake/speeds.ts";
import { formatLink, linkError, parseLink } from "./link.ts";
import { loadLinkedMatch } from "./replayLink.ts";

const termsSchema = v.object({
  toBeat: v.pipe(v.number(), v.safeInteger(), v.minValue(1)),
  speed: v.optional(v.picklist(SPEEDS)),
});

export interface Challenge {
  /** The match before its first move. Play on `start.at(0)`, which is a copy. */
  readonly start: Match;
  readonly toBeat: number;
}

export type ChallengeVerdict = "beaten" | "equalled" | "short";

/** The challenge that a match sets: `null` unless it was played alone, unaided, to a score. */
export function challengeFrom(match: Match): Challenge | null {
  const toBeat = countingScore(match);
  if (toBeat === null || match.meta.assisted || !isScoredSolo(match)) return null;

  const start = match.at(0);
  start.meta = match.game === snake ? { speed: speedOf(match) } : {};
  return { start, toBeat };
}

export function formatChallengeLink({ start, toBeat }: Challenge): string {
  const sent = start.at(0);
  sent.meta.toBeat = toBeat;
  return formatLink(sent.save(), MAX_MAP_BYTES);
}

export function parseChallengeLink(data: string): Challenge {
  const start = loadLinkedMatch(parseLink(data, MAX_MAP_BYTES));
  const terms = v.safeParse(termsSchema, start.meta);
  const isPlayable = isScoredSolo(start) && start.moves.length === 0 && !start.outcome;
  if (!terms.success || !isPlayable) throw linkError("link-damaged");

  const { toBeat, ...meta } = terms.output;
  start.meta = meta;
  return { start, toBeat };
}

/** How a finished match compares with the score to beat. */
export function judgeChallenge(match: Match, toBeat: number): ChallengeVerdict {
  const score = countingScore(match);
  if (score === null) return "short";
  if (score === toBeat) return "equalled";
  return score > toBeat === (match.game.betterScore === "higher") ? "beaten" : "short";
}

function isScoredSolo({ game, setup }: Match): boolean {
  return game.betterScore !== null && game.seats(setup).length === 1;
}

/** Nothing at all is no score, and where fewer is better, nor is a quick defeat. */
function countingScore({ game, outcome }: Match): number | null {
  if (!outcome?.score) return null;
  return game.betterScore === "higher" || outcome.winners.length > 0 ? outcome.score : null;
}
