/** What the viewer needs to know of a game. */
import type { VNode } from "preact";
import type { Match } from "../../core/match.ts";
import type { Pacing, Playback } from "../../core/playback.ts";
import type { Position, Timeline } from "../../core/timeline.ts";
import type { Stat } from "./frame/GameFrame.tsx";

interface StageProps<Setup, View> {
  readonly playback: Playback<Timeline<Setup, View>>;
  /** By seat. */
  readonly names: readonly string[];
  /** Something is laid over the cells, so a board with depth must be drawn from above. */
  readonly flat?: boolean;
  /** The screen itself says who plays and who is out. */
  readonly bare?: boolean;
}

interface SequelProps<Setup, View> {
  readonly match: Match<Setup, View>;
  readonly back: VNode;
}

/** Its members are methods, so that any game's view also counts as a plain `ReplayView`. */
export interface ReplayView<Setup = unknown, View = unknown> extends Pacing<Timeline<Setup, View>> {
  /** Draws what the playback shows, with the game's own board. */
  Stage(props: StageProps<Setup, View>): VNode;
  /** The stage's width over its height. */
  aspect(setup: Setup): number;
  /** By default, the words of `GameTexts.describeCategory`. */
  describeSetup?(match: Match<Setup, View>): string;
  stats(position: Position<View>, names: readonly string[]): Stat[];
  /** Sounds the move just made, and tells screen readers what its few words leave out. */
  report?(playback: Playback<Timeline<Setup, View>>, before: Position<View>): void;

  /** Plays on within the viewer, for a game whose screen cannot take up just any match. */
  Sequel?(props: SequelProps<Setup, View>): VNode;
}
