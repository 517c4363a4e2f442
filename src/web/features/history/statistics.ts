import type { Game } from "../../../core/game.ts";
import type { Summary } from "../../play/history/summary.ts";

/** A chart has at most this many points; beyond it, each stands for several matches. */
const MOST_POINTS = 40;
const POINTS_FOR = { win: 100, draw: 50, loss: 0 };

export interface Statistics {
  /** Of the matches that count. */
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** Oldest first: the scores, or in a match without one, 100 for a win and 50 for a draw. */
  readonly progress: readonly number[];
  readonly meanScore: number | null;
}

function mean(values: readonly number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

/** `matches` are of one category, newest first. */
export function statisticsOf(matches: readonly Summary[], better: Game["betterScore"]): Statistics {
  const counted = matches.filter(({ counts }) => counts).reverse();
  const tally = (wanted: Summary["result"]): number =>
    counted.filter(({ result }) => result === wanted).length;

  // Where fewer is better, a quick defeat is no good score.
  const scores = counted.flatMap(({ score, result }) =>
    score !== null && (better !== "lower" || result === "win") ? [score] : [],
  );
  const values = scores.length > 0 ? scores : counted.map(({ result }) => POINTS_FOR[result]);

  const points = Math.min(values.length, MOST_POINTS);
  const boundary = (point: number): number => Math.round((point * values.length) / points);
  return {
    wins: tally("win"),
    draws: tally("draw"),
    losses: tally("loss"),
    progress: Array.from({ length: points }, (_, point) =>
      mean(values.slice(boundary(point), boundary(point + 1))),
    ),
    meanScore: scores.length > 0 ? mean(scores) : null,
  };
}

export function byCategory(matches: readonly Summary[]): Map<string, Summary[]> {
  const groups = new Map<string, Summary[]>();
  for (const match of matches) {
    const group = groups.get(match.category);
    if (group) group.push(match);
    else groups.set(match.category, [match]);
  }
  return groups;
}
