import type { HelperBoard } from "../../core/helperBoard.ts";
import type { SnakeBattleView } from "./rules.ts";

export const snakeBattleBoard: HelperBoard<SnakeBattleView> = {
  ownField: "snakes",
  grid: (view) => view.setup,
  myCell: (view) => view.snakes[view.seat].body[0] ?? null,
  // Each tail moves on in the same turn. After an apple the last cell is there twice, and so stays.
  obstacles: (view) => view.snakes.flatMap((snake) => snake.body.slice(0, -1)),
  apples: (view) => view.apples,
};
