/** How long a bot may go nowhere, in the games that do not end by themselves. */
import type { GameId } from "../games/registry.ts";
import type { SnakeView } from "../games/snake/rules.ts";

export interface Patience<View = unknown> {
  /** The most moves in a row that may leave `progress` as it was. */
  moves(view: View): number;
  progress(view: View): number;
}

/** A snake that follows a tour meets the apple within one lap of the board. */
const LAPS_FOR_AN_APPLE = 10;
const LEAPS_FOR_A_LEVEL = 500;

const snakePatience: Patience<SnakeView> = {
  moves: ({ setup }) => LAPS_FOR_AN_APPLE * setup.width * setup.height,
  progress: (view) => view.score,
};

export const patience: Readonly<Record<GameId, Patience | null>> = {
  tictactoe: null,
  battleship: null,
  snake: snakePatience,
  caper: { moves: () => LEAPS_FOR_A_LEVEL, progress: () => 0 },
};
