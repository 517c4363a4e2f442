/** What the viewer needs to know of a game. */
import type { VNode } from "preact";
import type { Match } from "../../core/match.ts";
import type { Pacing, Playback } from "../../core/playback.ts";
import type { Meta } from "../../core/recording.ts";
import type { Position } from "../../core/timeline.ts";
import type { Stat } from "./frame/GameFrame.tsx";

/** Faster than this, a turn's animation would be cut short by the next. */
export const TURN_SPEEDS = [0.5, 1, 2, 4];

interface StageProps<Setup, View> {
  readonly playback: Playback<Setup, View>;
  /** By seat. */
  readonly names: readonly string[];
}

interface SequelProps<Setup, View> {
  readonly match: Match<Setup, View>;
  readonly back: VNode;
}

/** Its members are methods, so that any game's replayView also counts as a plain `ReplayView`. */
export interface ReplayView<Setup = unknown, View = unknown> extends Pacing<Setup, View> {
  /** Draws what the playback shows, with the game's own board. */
  Stage(props: StageProps<Setup, View>): VNode;
  /** The stage's width over its height. */
  aspect(setup: Setup): number;
  describeSetup?(match: Match<Setup, View>): string;
  stats(position: Position<View>, names: readonly string[]): Stat[];
  /** Sounds the move just played out, and tells screen readers what its few words leave out. */
  report?(playback: Playback<Setup, View>, before: Position<View>): void;

  /** What the game's screen must know, to go on with this match. */
  metaToPlayOn?(match: Match<Setup, View>): Meta;
  /** Plays on within the viewer, for a game whose screen cannot take up just any match. */
  Sequel?(props: SequelProps<Setup, View>): VNode;
}
