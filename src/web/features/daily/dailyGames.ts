/** A game's daily puzzles as the page holds them: their links, grades and results in words. */

import type { DailyPuzzles, Day, PuzzleResult } from "../../../core/daily.ts";
import type { GameId } from "../../../games/registry.ts";
import { dailyMessages } from "../../../messages/daily.ts";
import type { DailyTexts } from "../../../messages/dailyTexts.ts";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { formatDay, nameOfDay } from "./dates.ts";
import { resultsOn, streakAt } from "./results.ts";

export interface DailyGame {
  readonly id: GameId;
  readonly puzzles: DailyPuzzles;
  readonly texts: DailyTexts;
}

export function linkTo(day: Day, gameId?: GameId): string {
  const dayLink = `#/daily/${nameOfDay(day)}`;
  return gameId ? `${dayLink}/${gameId}` : dayLink;
}

/** A count to match may take a moment, so each is worked out once. */
const workedOut = new Map<string, number>();

/** A first try keeps the count that it had to match, and practice is held to the same one. */
function countToMatch({ id, puzzles }: DailyGame, day: Day): number {
  const key = `${id} ${day}`;
  const known = resultsOn(day)[id]?.toMatch ?? workedOut.get(key);
  const count = known ?? puzzles.countToMatch(puzzles.puzzleOf(day));
  workedOut.set(key, count);
  return count;
}

/** A star is for a puzzle solved within the count to match. */
export type Grade = "star" | "solved" | "unsolved";

export function gradeOf(game: DailyGame, day: Day, { isSolved, count }: PuzzleResult): Grade {
  if (!isSolved) return "unsolved";
  return count <= countToMatch(game, day) ? "star" : "solved";
}

/** Such as "14 steps (par is 12)". The count of an unsolved try compares with nothing. */
export function describeResult(game: DailyGame, day: Day, result: PuzzleResult): string {
  if (!result.isSolved) return inLanguage(dailyMessages).unsolved;
  const { count, comparison } = inLanguage(game.texts);
  if (!comparison) return count(result.count);
  return `${count(result.count)} (${comparison(countToMatch(game, day))})`;
}

const SIGNS = { star: "⭐", solved: "✅", unsolved: "❌", unplayed: "⬜" };

/** A day's results for a chat. It has counts, and never a move or a cell. */
export function chatText(games: readonly DailyGame[], day: Day, today: Day): string {
  const text = inLanguage(homeMessages).daily;
  const date = formatDay(day, language.value, { dateStyle: "medium" });

  const lines = games.map((game) => {
    const { title } = inLanguage(gameIntroductions)[game.id];
    const result = resultsOn(day)[game.id];
    if (!result) return `${SIGNS.unplayed} ${title}`;
    return `${SIGNS[gradeOf(game, day, result)]} ${title}: ${describeResult(game, day, result)}`;
  });

  const streak = streakAt(today);
  if (day === today && streak > 1) lines.push(`🔥 ${text.streak(streak)}`);
  return [`Recreio · ${date}`, ...lines].join("\n");
}
