/** What shared screens and menus need to say about a game. Each game has one, in its folder. */
import type { Category } from "../../core/description.ts";

export interface OptionText {
  readonly label: string;
  /** The name of each value, for a choice among a few. */
  readonly values?: Readonly<Record<string, string>>;
}

export interface GameTexts<Choices = object, Setup = unknown> {
  /** What its lesson is about, for the lab's front page. */
  readonly labTopic: string;
  /** The heading over bots' mean scores, in a game that has scores. */
  readonly scoreTitle?: string;
  /** An option that has no text here is not shown in forms or menus. */
  options(chosen: Choices): Readonly<Record<string, OptionText | undefined>>;
  /**
   * Such as "3×3 · Medium · 3 in a line". A `null` opponent and a missing condition are left out,
   * so it can describe a setup alone. It is empty in a game whose setups are named levels.
   */
  describeCategory(category: Category<Setup>): string;
}

/** Joins the parts of a title, without those that are missing or empty. */
export function joinParts(...parts: (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
