/** What shared screens and menus need to say about a game. Each game has one, in its folder. */

export interface OptionText {
  readonly label: string;
  /** The name of each value, for a choice among a few. */
  readonly values?: Readonly<Record<string, string>>;
}

export interface GameTexts<Choices = object> {
  /** An option that has no text here is not shown in forms or menus. */
  options(chosen: Choices): Readonly<Record<string, OptionText | undefined>>;
}
