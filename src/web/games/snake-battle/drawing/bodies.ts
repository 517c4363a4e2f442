/** A battle's snakes as the garden's drawing needs them. */
import type { Direction, GridShape } from "../../../../core/grid.ts";
import type { BattleSnake, Board } from "../../../../games/snake-battle/turn.ts";
import { centreOf } from "../../../kit/garden/layout.ts";
import type { BodyView } from "../../../kit/garden/spine.ts";

/** A snake that is out lies where it was before its last move. */
export function bodyOf(board: Board, snake: BattleSnake): BodyView {
  // Parts that are still to grow lie on the last cell, and are not drawn.
  const body = [...new Set(snake.exit?.body ?? snake.body)];
  const hasTailMoved = !snake.out && snake.vacated !== body.at(-1);
  return {
    setup: board.setup,
    body,
    direction: snake.direction ?? firstHeading(board.setup, body[0]),
    steps: snake.out ? 0 : board.turn,
    vacated: hasTailMoved ? snake.vacated : null,
  };
}

/** The way that a snake faces before its first move: clockwise, so that no two face each other. */
export function firstHeading(setup: GridShape, head: number): Direction {
  const { x, y } = centreOf(setup, head);
  const isLeft = x < setup.width / 2;
  if (y < setup.height / 2) return isLeft ? "R" : "D";
  return isLeft ? "U" : "L";
}
