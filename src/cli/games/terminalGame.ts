/** What the terminal needs to know of a game. */
import type { Match } from "../../core/match.ts";
import type { Input, Seating } from "../input/input.ts";
import type { Question } from "../play/questions.ts";
import type { Drawing } from "../screen/page.ts";

export interface DrawOptions {
  /** Asks for a larger drawing. */
  readonly roomy?: boolean;
  /** How far the latest move has played out, in frames. By default, to its end. */
  readonly frame?: number;
}

export const FRAME_MS = 1000 / 30;

/** Its members are methods, so that any game's board also counts as a plain `TerminalGame`. */
export interface TerminalGame<Setup = unknown, View = unknown> {
  /** The game as one seat sees it. */
  draw(view: View, look: DrawOptions): Drawing;
  /** The game as a replay shows it, where that is more than one seat sees. Both lists go by seat. */
  drawForOnlookers?(views: readonly View[], names: readonly string[]): Drawing;
  /** The frames that the latest move takes to play out. */
  frames?(view: View): number;
  /** How long a replay rests on a position. */
  restMs(view: View, match: Match<Setup, View>): number;
  describeSetup(match: Match<Setup, View>): string;

  /** Turns keys into moves, for one match. */
  createInput(match: Match<Setup, View>, seating: Seating): Input<View>;
  /** What the menu asks. */
  questions(): Question[];

  /** It goes on by itself, at a speed. */
  readonly isRealTime?: boolean;
  /** Two people at one keyboard must not see each other's view. */
  readonly hasSecrets?: boolean;
}
