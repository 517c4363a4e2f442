/** Results in words. Between people at one device, a result names the player who won. */
import type { Category } from "../../../core/description.ts";
import type { GameTexts } from "../../../messages/games/gameTexts.ts";
import type { historyMessages } from "../../../messages/history.ts";
import type { Summary } from "../../play/history/summary.ts";
import { type Statistics, soleWinnerOf } from "./statistics.ts";

/** What the wording of one category depends on. */
export interface Wording {
  readonly text: typeof historyMessages.en;
  readonly opponent: Category["opponent"];
  readonly wins: GameTexts["wins"];
}

export function describeResult(match: Summary, { text, opponent, wins }: Wording): string {
  const { result, reason, ranks } = match;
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
