/** What the page needs to know of a game, and what a game's play screen is given. */

import type { VNode } from "preact";
import type { ArcadeGame } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { GameSeat } from "../../core/seat.ts";
import type { Tally } from "./records.ts";
import type { Session } from "./session.ts";

/** A seat in the page. A `Session` is one, and so is a seat in a room. */
export interface PageSeat<Setup = unknown, View = unknown> extends GameSeat<Setup, View> {
  /** Differs from one match to the next. It is only ever compared. */
  readonly matchKey: number;
  /** For drawings that differ from match to match. */
  readonly artSeed: number;
  /** The results so far of matches like this one. */
  readonly tally: Tally;
  /** Set for a match on this device, which can be restarted and may allow help. */
  readonly session: Session<Setup, View> | null;
  playAgain(): void;
}

export interface PlayScreenProps<Setup, View> {
  readonly seat: PageSeat<Setup, View>;
}

/** Its members are methods, so that any game also counts as a plain `WebGame`. */
export interface WebGame<Setup = unknown, View = unknown> {
  readonly rules: ArcadeGame<Setup, View>;
  /** The game's one play screen, whoever the other players are. */
  PlayScreen(props: PlayScreenProps<Setup, View>): VNode;
  /** The page at `#/GAME`, if it is more than the play screen on the chosen match. */
  MainScreen?(): VNode;
  /** The least time that a bot takes, so that the player sees their own move land first. */
  botPauseMs?(view: View): number;
  /** The name of the record that a match competes for, where the game's description cannot tell. */
  category?(match: Match<Setup, View>): string;
  /** In a room: the view to show at once after the player's move, before the server answers. */
  viewAfter?(view: View, move: string): View;
}
