/** What the terminal needs to know of a game. */
import type { Match } from "../../core/match.ts";
import type { Input, Seating } from "../input/input.ts";
import type { Question } from "../play/questions.ts";
import type { Drawing } from "../screen/page.ts";

export interface DrawOptions {
  /** Asks for a larger drawing. */
  readonly roomy?: boolean;
  /** How far the latest move has been animated, in frames. By default, to its end. */
  readonly frame?: number;
}

export const FRAME_MS = 1000 / 30;
export const REST_MS = 900;

/** As `--bot`, it seats people where the bots would sit. */
export const NO_BOT = "none";

/** For a game whose setup has a `map`, which `--map` sets. */
export interface Levels<Setup> {
  /** Those that come with the package, from the easiest. */
  list(): readonly { readonly name: string; readonly title: string }[];
  /** The map in a file, or that of a listed level. */
  read(pathOrName: string): Promise<string>;
  /** The level that winning this one leads to. */
  after(setup: Setup): Setup | undefined;
}

/** Its members are methods, so that any game's also counts as a plain `TerminalGame`. */
export interface TerminalGame<Setup = unknown, View = unknown> {
  /** The game as one seat sees it. */
  draw(view: View, options: DrawOptions): Drawing;
  /** The game as a replay shows it, where that is more than one seat sees. Both lists go by seat. */
  drawReplay?(views: readonly View[], names: readonly string[]): Drawing;
  /** How many frames the latest move's animation has. */
  frames?(view: View): number;
  /** How long a replay stays on a position, after that animation. By default, `REST_MS`. */
  restMs?(view: View, match: Match<Setup, View>): number;
  /** The words beside the title. By default they are those of `GameTexts.describeCategory`. */
  subtitle?(setup: Setup): string;
  /** Turns keys into moves, for one match. */
  createInput(match: Match<Setup, View>, seating: Seating): Input<View>;

  /** It goes on by itself, at a speed. */
  readonly isRealTime?: boolean;
  /** What `--bot` and `--seat` imply, in a game that is solo by default. */
  readonly setupWithOpponent?: Partial<Setup>;
  /** Flags cannot choose each seat by itself, so the menu asks these in place of such options. */
  readonly seatingQuestions?: readonly Question[];
  readonly levels?: Levels<Setup>;
}
