/** What the phases of a seat's screen are given, and what they give back. */
import type { ComponentChildren } from "preact";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import type { BoardProps } from "./Board.tsx";

export interface SeatProps {
  readonly view: BattleshipView;
  /** Differs from one match to the next. It is only ever compared. */
  readonly matchKey: unknown;
  /** In a duel. Without a name of its own, this seat is "you". */
  readonly names: { readonly own?: string; readonly enemy: string };
  /** Gets a placement, a shot or a resignation, as text. */
  readonly onMove: (move: string) => void;
  /** Called when the radar is switched on. Without it there is no radar. */
  readonly onAssist?: () => void;
  /** Set in a room, where one may give up in any phase: whether there is a friend to give up to. */
  readonly hasFriend?: boolean;
}

/** One phase's share of the frame. */
export interface PhaseParts {
  readonly board: BoardProps;
  readonly status: ComponentChildren;
  readonly actions: ComponentChildren;
}
