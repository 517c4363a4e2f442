import * as v from "valibot";
import type { SeatView } from "../../core/game.ts";
import { DIRECTIONS, directionBetween } from "../../core/grid.ts";
import { COUNT, checkField, readFields } from "../../core/views.ts";
import { type SnakeSetup, START_LENGTH } from "./board.ts";
import { covers, createBody } from "./body.ts";
import { applesIn, type SnakeState } from "./rules.ts";

const CRASH = v.variant("into", [
  v.object({ into: v.literal("edge"), cell: v.null() }),
  v.object({ into: v.picklist(["wall", "self"]), cell: COUNT }),
]);

const FIELDS = v.object({
  body: v.array(COUNT),
  walls: v.array(COUNT),
  direction: v.picklist(DIRECTIONS),
  apple: v.nullable(COUNT),
  apples: v.optional(v.array(COUNT), []),
  steps: COUNT,
  vacated: v.nullable(COUNT),
  crash: v.nullable(CRASH),
});

/** The maze and the apples on the board stay. The apples after them follow from `seed`. */
export function imagine(view: SeatView<SnakeSetup>, seed: number): SnakeState {
  const { setup, outcome } = view;
  const fields = readFields(FIELDS, view);
  const { direction, steps, vacated, crash } = fields;
  const isOnBoard = (cell: number): boolean => cell < setup.width * setup.height;

  const walls = new Set(fields.walls);
  const isGround = (cell: number): boolean => isOnBoard(cell) && !walls.has(cell);
  checkField("walls", fields.walls.every(isOnBoard));
  checkField("body", fields.body.every(isGround) && isSnake(setup, fields.body));

  const body = createBody(setup, fields.body);
  const isFree = (cell: number): boolean => isGround(cell) && !covers(body, cell);
  checkField("apple", fields.apple === null ? outcome !== null : isFree(fields.apple));

  const apples = applesIn({ ...fields, setup });
  const isEachOnce = new Set(apples).size === apples.length;
  const isCountRight =
    apples.length <= (setup.apples ?? 1) && (apples.length > 0 || outcome !== null);
  checkField("apples", apples.every(isFree) && isEachOnce && isCountRight);
  return { setup, seed, walls, body, direction, apples, steps, vacated, crash, outcome };
}

function isSnake(setup: SnakeSetup, cells: readonly number[]): boolean {
  if (cells.length < START_LENGTH || new Set(cells).size < cells.length) return false;
  return cells.every((cell, part) => part === 0 || directionBetween(setup, cell, cells[part - 1]));
}
