/** What the two phases of the play screen, placing and shooting, are given and give back. */

import type { ComponentChildren } from "preact";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import type { PageSeat } from "../../play/webGame.ts";
import type { BoardProps } from "./Board.tsx";
import type { Viewpoint } from "./scene/viewpoint.ts";

export interface PhaseProps {
  readonly seat: PageSeat<BattleshipSetup, BattleshipView>;
  /** The view of the person who holds the device. */
  readonly view: BattleshipView;
  /** The same without a shot that is still in the air. */
  readonly landed: BattleshipView;
  /** The camera. It is `null` while the board is flat. */
  readonly viewpoint: Viewpoint | null;
  /** Plays a placement, a shot or a resignation for that person. */
  readonly play: (move: string) => void;
}

export interface PhaseParts {
  readonly board: BoardProps;
  readonly status: ComponentChildren;
  readonly actions: ComponentChildren;
}
