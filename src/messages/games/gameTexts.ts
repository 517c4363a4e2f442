/** What shared screens and menus need to say about a game. Each game has one, in its folder. */

import type { Category } from "../../core/description.ts";
import type { ErrorSentences } from "../../core/errors.ts";
import type { Played, Position } from "../../core/timeline.ts";
import type { BotNames } from "../botNames.ts";

/** How a game is introduced, on the home page and in titles. */
export interface Introduction {
  readonly title: string;
  readonly tagline: string;
  /** A score with its unit, in a game that has scores. */
  readonly score?: (score: number) => string;
  /** What the player has collected, in a game whose card shows that in place of a record. */
  readonly earned?: (count: number) => string;
}

export interface OptionText {
  readonly label: string;
  /** The name of each value, for a choice among a few. */
  readonly values?: Readonly<Record<string, string>>;
}

export interface GameTexts<Choices = object, Setup = unknown, View = unknown> {
  /** What its lesson is about, for the lab's front page. */
  readonly labTopic: string;
  /** The heading over bots' mean scores, in a game that has scores. */
  readonly scoreTitle?: string;
  /** The heading over the moves that bots' wins took, in a game where fewer break ties. */
  readonly movesTitle?: string;
  /** An option that has no text here is not shown in forms or menus. */
  options(chosen: Choices): Readonly<Record<string, OptionText | undefined>>;
  /**
   * Such as "3×3 · Medium · 3 in a line". A `null` opponent and a missing condition are left out,
   * so it can describe a setup alone. It is empty in a game whose setups are named levels.
   */
  describeCategory(category: Category<Setup>): string;
  /** A move in a few words, given the position after it. It is never asked about a resignation. */
  describeMove(move: Played, position: Position<View>): string;
  /** What the latest step brought about, such as who went out. If not empty, it is the caption. */
  describeEvents?(view: View): string;
  /** By seat, in a game whose pieces have names. Captions and results use them. */
  readonly seatNames?: readonly string[];
  /** How a solo match or a draw ended, for a replay. It is not asked if someone gave up. */
  describeEnd?(view: View): string;
  /**
   * How the rules put the view's seat out, in a game of several seats. It stands under the player's name.
   * It is asked only about a seat that has not resigned, and is empty unless that seat has lost.
   */
  describeLoss?(view: View, names: readonly string[]): string;
  /** What its built-in bots are called, on every screen and in the terminal. */
  readonly botNames: BotNames;
  /**
   * For the history, where "Won" or "Player 2 won" would not say who: a name for each seat,
   * starting from the player's.
   */
  nameWinners?(category: Category<Setup>): readonly string[] | undefined;
  /** By error code. The English sentences are the errors' own messages. */
  readonly portugueseErrors?: ErrorSentences;
  /** For the history, where "Won" and "Wins" say too little: one win, and the heading of their count. */
  readonly wins?: { readonly one: string; readonly heading: string };
}

/** Joins the parts of a title, without those that are missing or empty. */
export function joinParts(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
