import * as v from "valibot";
import type { SeatView } from "../../core/game.ts";
import { DIRECTIONS } from "../../core/grid.ts";
import { COUNT, checkField, readFields } from "../../core/views.ts";
import { type SnakeBattleState, startTurn } from "./rules.ts";
import type { SnakeBattleSetup } from "./setup.ts";
import { type BattleSnake, FULL_HEALTH, WAYS_OUT } from "./turn.ts";

const CELLS = v.array(COUNT);
const EXIT = v.object({ turn: v.number(), body: CELLS, length: COUNT, by: v.nullable(COUNT) });

/** The last three fields are for screens, so a view that was written by hand may leave them out. */
const SNAKE = v.object({
  body: CELLS,
  health: v.pipe(COUNT, v.maxValue(FULL_HEALTH)),
  out: v.nullable(v.picklist(WAYS_OUT)),
  direction: v.nullish(v.picklist(DIRECTIONS), null),
  vacated: v.nullish(COUNT, null),
  exit: v.nullish(EXIT, null),
});

const FIELDS = v.object({ turn: COUNT, apples: CELLS, snakes: v.array(SNAKE) });

/**
 * No view shows the moves already made in its turn, so every living snake has yet to move. The
 * coming apples follow from `seed`.
 */
export function imagine(view: SeatView<SnakeBattleSetup>, seed: number): SnakeBattleState {
  const { setup, outcome } = view;
  const { turn, apples, snakes } = readFields(FIELDS, view);
  const isOnBoard = (cell: number): boolean => cell < setup.width * setup.height;
  const isWhole = ({ body, out }: BattleSnake): boolean =>
    out !== null || (body.length > 0 && body.every(isOnBoard));
  checkField("apples", apples.every(isOnBoard));
  checkField("snakes", snakes.length === setup.players && snakes.every(isWhole));

  const state = startTurn({ setup, turn, apples, snakes: snakes.map(withItsExit) }, seed);
  return outcome ? { ...state, outcome } : state;
}

/** The ranks go by `exit`. A snake that is out, and has none, counts as out before the first turn. */
function withItsExit(snake: BattleSnake): BattleSnake {
  const { body, out, exit } = snake;
  if (!out) return { ...snake, exit: null };
  return { ...snake, body: [], exit: exit ?? { turn: -1, body, length: body.length, by: null } };
}
