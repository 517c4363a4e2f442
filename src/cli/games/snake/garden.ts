/** Cobrinha's board, at two columns to a cell so that cells are square. */
import type { Direction } from "../../../core/grid.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import type { Drawing } from "../../screen/page.ts";
import { bold, inverse, paint } from "../../screen/paint.ts";
import { rowsOf } from "../../screen/picture.ts";
import { language } from "../../terminal.ts";

const HEADS: Readonly<Record<Direction, string>> = { U: "/\\", R: ":>", D: "\\/", L: "<:" };
const FENCE = { across: "─", down: "│" };
const OPEN_EDGE = { across: "·", down: ":" };

const text = snakeMessages[language];

function cellsOf({ setup, body, walls, apple, direction, crash }: SnakeView): string[] {
  const cells = Array<string>(setup.width * setup.height).fill("  ");
  // Stripes show which way a coiled snake runs. They are counted from the head, and move with it.
  const stripes = [paint("green", "██"), paint("green", "▓▓")];

  for (const cell of walls) cells[cell] = paint("grey", "##");
  for (const [part, cell] of body.entries()) cells[cell] = stripes[part % 2];
  if (apple !== null) cells[apple] = bold(paint("red", "()"));
  cells[body[0]] = inverse(crash ? paint("red", "XX") : paint("green", HEADS[direction]));
  return cells;
}

export function drawGarden(view: SnakeView): Drawing {
  const { width, mode } = view.setup;
  const { across, down } = mode === "wrap" ? OPEN_EDGE : FENCE;
  const edge = across.repeat(2 * width);
  const side = paint("grey", down);
  const rows = rowsOf(cellsOf(view), width).map((row) => side + row.join("") + side);

  return {
    board: [paint("grey", `┌${edge}┐`), ...rows, paint("grey", `└${edge}┘`)],
    notes: ["", `${text.apples}: ${bold(String(view.score).padEnd(4))}`],
  };
}
