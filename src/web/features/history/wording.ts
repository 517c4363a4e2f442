/** Results in words. "Won" and "Lost" say nothing between two people, and little of a snake. */
import type { historyMessages } from "../../../messages/history.ts";
import type { Summary } from "../../play/history/summary.ts";

type Texts = typeof historyMessages.en;

/** The result of such a match is the first player's. */
export function isBetweenPeople({ category }: Summary): boolean {
  return category.endsWith("/person");
}

/** Alone, a match is won or it is not. Only against someone can it be lost. */
export function hasOpponent({ game, category }: Summary): boolean {
  return game === "tictactoe" || category.startsWith("duel/");
}

export function describeResult(match: Summary, text: Texts): string {
  const { result, reason } = match;

  if (result === "draw") {
    if (reason === "draw") return text.results.draw;
    return reason === "resigned" ? text.results.resigned : text.results.over;
  }
  if (isBetweenPeople(match)) return text.playerWon(result === "win" ? 1 : 2);
  return reason === "filled" ? text.boardFilled : text.results[result];
}

/** The headings of the tallies, in the category of this match. */
export function tallyLabels(match: Summary, text: Texts): { wins: string; losses: string } {
  if (isBetweenPeople(match)) return { wins: text.player(1), losses: text.player(2) };
  return { wins: match.game === "snake" ? text.fullBoards : text.wins, losses: text.losses };
}
