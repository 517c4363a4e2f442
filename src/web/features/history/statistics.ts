/** One category's figures, and its results in words. */

import { sum } from "../../../arena/statistics.ts";
import type { Category } from "../../../core/description.ts";
import { type BetterScore, countingScore, type MatchResult } from "../../../core/scores.ts";
import type { GameTexts } from "../../../messages/games/gameTexts.ts";
import type { historyMessages } from "../../../messages/history.ts";
import { outcomeOf, type Summary } from "../../play/history/summary.ts";

/** A chart has at most this many points; beyond it, each stands for several matches. */
const MOST_POINTS = 40;

/** Of the matches that count. */
export interface Statistics {
  readonly played: number;
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** The matches that each player won alone, starting from the first player. */
  readonly winsByPlayer: readonly number[];
  /** Oldest first: the scores, or where there are none, the points for each rank. */
  readonly progress: readonly number[];
  readonly meanScore: number | null;
}

function mean(values: readonly number[]): number {
  return sum(values) / values.length;
}

/** The mean over the other players of 100 for finishing ahead, 50 for a tie and 0 for behind. */
function pointsFor(match: Summary): number {
  const [own, ...others] = outcomeOf(match).ranks;
  return mean(others.map((other) => 50 + 50 * Math.sign(other - own)));
}

/** The player who came first alone, counted from 0. It is `null` after a tie for first place. */
function soleWinnerOf(match: Summary): number | null {
  const { ranks } = outcomeOf(match);
  const first = ranks.indexOf(1);
  return first === ranks.lastIndexOf(1) ? first : null;
}

/** `matches` are of one category, newest first. */
export function statisticsOf(matches: readonly Summary[], better: BetterScore): Statistics {
  const counted = matches.filter(({ counts }) => counts).reverse();
  const count = (wanted: MatchResult): number =>
    counted.filter(({ result }) => result === wanted).length;
  const winners = counted.map(soleWinnerOf);

  const scores = counted.flatMap((match) => countingScore(better, outcomeOf(match), 0) ?? []);
  const values = scores.length > 0 ? scores : counted.map(pointsFor);

  const points = Math.min(values.length, MOST_POINTS);
  const boundary = (point: number): number => Math.round((point * values.length) / points);
  return {
    played: counted.length,
    wins: count("win"),
    draws: count("draw"),
    losses: count("loss"),
    winsByPlayer: outcomeOf(matches[0]).ranks.map(
      (_, player) => winners.filter((winner) => winner === player).length,
    ),
    progress: Array.from({ length: points }, (_, point) =>
      mean(values.slice(boundary(point), boundary(point + 1))),
    ),
    meanScore: scores.length > 0 ? mean(scores) : null,
  };
}

/** What the wording of one category depends on. */
export interface Wording {
  readonly text: typeof historyMessages.en;
  readonly opponent: Category["opponent"];
  readonly wins: GameTexts["wins"];
}

/** A daily puzzle is only ever solved or not, whoever had the other seat. */
export function dailyWording(text: Wording["text"]): Wording {
  const { solved, unsolved } = text.daily.counts;
  return { text: { ...text, wins: solved, unwon: unsolved }, wins: undefined, opponent: null };
}

/** Between people at one device, a result names the player who won. */
export function describeResult(match: Summary, { text, opponent, wins }: Wording): string {
  const { result, reason, ranks, challenge } = match;
  if (challenge) return text.challenges[challenge.verdict];
  if (match.daily) return result === "win" ? text.daily.solved : text.daily.unsolved;
  if (opponent === "person") {
    const winner = soleWinnerOf(match);
    return winner === null ? text.results.draw : text.playerWon(winner + 1);
  }

  if (result === "win") return wins?.one ?? text.results.win;
  if (opponent === null) return reason === "resigned" ? text.results.resigned : text.results.over;
  return result === "loss" && ranks ? text.place(ranks[0], ranks.length) : text.results[result];
}

/** The counts of results, by heading. Alone, a match cannot be drawn or lost, only not won. */
export function countsOf(statistics: Statistics, wording: Wording): Record<string, number> {
  const { wins, draws, losses, winsByPlayer, meanScore } = statistics;
  const { text, opponent } = wording;
  const won = { [wording.wins?.heading ?? text.wins]: wins };
  if (opponent === null) return meanScore === null ? { ...won, [text.unwon]: draws + losses } : won;

  const drawn = draws > 0 ? { [text.draws]: draws } : {};
  if (opponent !== "person") return { ...won, ...drawn, [text.losses]: losses };
  const byPlayer = winsByPlayer.map((count, index) => [text.player(index + 1), count]);
  return { ...Object.fromEntries(byPlayer), ...drawn };
}
