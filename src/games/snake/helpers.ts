import type { HelperBoard } from "../../core/helperBoard.ts";
import { applesIn, type SnakeView } from "./rules.ts";

export const snakeBoard: HelperBoard<SnakeView> = {
  ownField: "body",
  grid: (view) => view.setup,
  myCell: (view) => view.body[0],
  // The tail moves on in the same step, so its cell is safe.
  obstacles: (view) => [...view.walls, ...view.body.slice(0, -1)],
  apples: applesIn,
};
