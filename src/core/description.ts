/** What a game says about itself, so that shared code never has to ask which game it has. */
import type { Option } from "./options.ts";
import type { Meta } from "./recording.ts";
import type { ServerApi } from "./serverApi.ts";

/**
 * Something that a player chooses under Options. Two keys mean the same in every game:
 * - `opponent` is `"solo"`, `"person"` or the name of a bot;
 * - `starter` is `"alternate"`, `"player"` or `"opponent"`.
 */
export interface PlayerOption<Value, Choices> extends Option<Value> {
  /**
   * - `"condition"`: it is no part of the rules, but it changes how hard a match is, as a speed
   *   does. It is kept in `meta`, and belongs to the category and to a challenge.
   * - `"comfort"`: it changes only the controls or the look, so it is offered in every match.
   */
  readonly kind?: "condition" | "comfort";
  isShown?(chosen: Choices): boolean;
  /** A lower end for its range, where that depends on other choices. */
  maxFor?(chosen: Choices): number;
}

export type PlayerOptions<Choices> = {
  readonly [Key in keyof Choices]: PlayerOption<Choices[Key], Choices>;
};

/** Matches of one category compete for one record. */
export interface Category<Setup = unknown> {
  readonly setup: Setup;
  /** `"person"`, `"friend"` or the name of a bot. It is `null` in a solo match. */
  readonly opponent: string | null;
  /** By seat, where each seat is chosen by itself: `"person"` or the name of a bot. */
  readonly seating?: readonly string[];
  /** The value of each option of the kind `"condition"`. */
  readonly conditions: Meta;
}

/** How long a bot may play without progress, in a game that does not end by itself. */
export interface StallLimit<View> {
  /** The most moves in a row that may leave `progress` as it was. */
  moves(view: View): number;
  progress(view: View): number;
}

export interface GameDescription<Setup = unknown, View = unknown, Choices = unknown> {
  /** In the order shown. Their keys and values are stored, so they must never change. */
  readonly options: PlayerOptions<Choices>;
  /** The setup that these choices ask for. */
  setupFor(chosen: Choices): Partial<Setup>;
  /** Where each seat is chosen by itself: `"person"` or the name of a bot, by seat. */
  seatingFor?(chosen: Choices): readonly string[];
  /** The name that records are stored under. It must never change, and nothing reads it back. */
  categoryName?(category: Category<Setup>): string;
  /** In a solo game where every win has the top score: of two wins, the one in fewer moves is better. */
  readonly fewerMovesBreakTies?: boolean;
  readonly stallLimit?: StallLimit<View>;
  /** The most moves in a replay link, where the usual 2,000 are too few. */
  readonly maxLinkMoves?: number;
  /** Set in a game that two can play in a room: what a room's setup always has. */
  readonly onlineSetup?: Partial<Setup>;
  /** A seat's view hides something. Two people then hand the device over, and a seed is used once. */
  readonly hasSecrets?: boolean;
  /** In each turn, all seats that are still in the game move. A replay shows a turn as one step. */
  readonly movesAtOnce?: boolean;
  /** Set in a game that the arena can play against bots that are web servers. */
  readonly serverApi?: ServerApi<View>;
  /** A player may take moves back. That counts as help. */
  readonly offersUndo?: boolean;
}

interface Described {
  readonly description?: GameDescription;
}

/** A game's options as a list of keys and options, for code that serves any game. */
export function optionsIn({ description }: Described): [string, PlayerOption<unknown, unknown>][] {
  return Object.entries(description?.options ?? {});
}

/** The conditions among `values`. One that is missing or wrong gets its default. */
export function conditionsIn(game: Described, values: object): Meta {
  const conditions: Meta = {};
  for (const [key, option] of optionsIn(game)) {
    if (option.kind !== "condition") continue;
    const value = (values as Meta)[key];
    conditions[key] = option.accepts(value) ? value : option.fallback;
  }
  return conditions;
}

export function nameOfCategory({ description }: Described, category: Category): string {
  const { setup, opponent, seating, conditions } = category;
  const parts = [
    ...Object.values(setup as object),
    ...Object.values(conditions),
    seating?.join("+") ?? opponent ?? "solo",
  ];
  return description?.categoryName?.(category) ?? parts.join("/");
}
