/** Cobrinha's board. */
import type { Direction } from "../../../core/grid.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { APPLE, CRASH, emptyCells, fenced } from "../../screen/garden.ts";
import type { Drawing } from "../../screen/page.ts";
import { bold, inverse, paint } from "../../screen/paint.ts";
import { language } from "../../terminal.ts";

const HEADS: Readonly<Record<Direction, string>> = { U: "/\\", R: ":>", D: "\\/", L: "<:" };

const text = snakeMessages[language];

function cellsOf({ setup, body, walls, apple, direction, crash }: SnakeView): string[] {
  const cells = emptyCells(setup);
  // Stripes show which way a coiled snake runs. They are counted from the head, and move with it.
  const stripes = [paint("green", "██"), paint("green", "▓▓")];

  for (const cell of walls) cells[cell] = paint("grey", "##");
  for (const [part, cell] of body.entries()) cells[cell] = stripes[part % 2];
  if (apple !== null) cells[apple] = APPLE;
  cells[body[0]] = crash ? CRASH : inverse(paint("green", HEADS[direction]));
  return cells;
}

export function drawGarden(view: SnakeView): Drawing {
  return {
    board: fenced(cellsOf(view), view.setup),
    notes: ["", `${text.apples}: ${bold(String(view.score).padEnd(4))}`],
  };
}
