/** One turn, in which all snakes move at once. It resolves as in Battlesnake's standard rules. */

import type { Seat } from "../../core/game.ts";
import type { Direction } from "../../core/grid.ts";
import { neighbour, OUTSIDE } from "../../core/grid.ts";
import type { SnakeBattleSetup } from "./setup.ts";

export const FULL_HEALTH = 100;

export const WAYS_OUT = ["hunger", "edge", "self", "body", "head", "resigned"] as const;
export type WayOut = (typeof WAYS_OUT)[number];

/** How a snake went out, for screens and for the ranking. */
export interface Exit {
  /** The view's `turn` when it made its last move, or gave up. */
  readonly turn: number;
  /** Where it was before that move. */
  readonly body: readonly number[];
  /** Its length after that move, which decides a meeting of heads. */
  readonly length: number;
  /** The seat of the snake that it ran into. */
  readonly by: Seat | null;
}

export interface BattleSnake {
  /** Head first, and it may repeat a cell. It is empty once the snake is out. */
  readonly body: readonly number[];
  readonly health: number;
  readonly out: WayOut | null;
  /** Its latest move, and the cell where its last part was before that. */
  readonly direction: Direction | null;
  readonly vacated: number | null;
  readonly exit: Exit | null;
}

export interface Board {
  readonly setup: SnakeBattleSetup;
  readonly turn: number;
  readonly apples: readonly number[];
  /** By seat. */
  readonly snakes: readonly BattleSnake[];
}

/** `moves` goes by seat. No new apple appears here. */
export function resolveTurn(board: Board, moves: readonly (Direction | null)[]): Board {
  const moved = board.snakes.map((snake, seat) => {
    const direction = moves[seat];
    return snake.out || !direction ? snake : moveAndFeed(board, snake, direction);
  });

  // A snake that has starved or left the board is in nobody's way.
  const obstacles = moved.map((snake) => (snake.out || hungerOrEdge(snake) ? [] : snake.body));

  const snakes = moved.map((snake, seat) => {
    if (snake.out) return snake;
    const out = hungerOrEdge(snake);
    const crash = out ? { out, by: null } : collisionOf(seat, obstacles);
    if (!crash) return snake;

    const { body } = board.snakes[seat];
    const exit = { turn: board.turn, body, length: snake.body.length, by: crash.by };
    return { ...snake, body: [], out: crash.out, exit };
  });

  const apples = board.apples.filter((apple) => !moved.some(({ body }) => body[0] === apple));
  return { setup: board.setup, turn: board.turn + 1, apples, snakes };
}

function moveAndFeed(
  { setup, apples }: Board,
  snake: BattleSnake,
  direction: Direction,
): BattleSnake {
  const head = neighbour(setup, snake.body[0], direction);
  const body = [head, ...snake.body.slice(0, -1)];
  const vacated = snake.body[snake.body.length - 1];

  const eats = apples.includes(head);
  if (eats) body.push(body[body.length - 1]);
  return { ...snake, body, health: eats ? FULL_HEALTH : snake.health - 1, direction, vacated };
}

function hungerOrEdge({ body, health }: BattleSnake): WayOut | null {
  if (health <= 0) return "hunger";
  return body[0] === OUTSIDE ? "edge" : null;
}

function collisionOf(
  seat: Seat,
  bodies: readonly (readonly number[])[],
): { out: WayOut; by: Seat | null } | null {
  const own = bodies[seat];
  const [head] = own;
  if (own.includes(head, 1)) return { out: "self", by: null };

  // The longest comes first, so that it gets the credit where several heads meet.
  const others = [...bodies.keys()]
    .filter((other) => other !== seat)
    .sort((one, other) => bodies[other].length - bodies[one].length);

  const inTheWay = others.find((other) => bodies[other].includes(head, 1));
  if (inTheWay !== undefined) return { out: "body", by: inTheWay };

  const met = others.find((other) => bodies[other][0] === head);
  const isBeaten = met !== undefined && bodies[met].length >= own.length;
  return isBeaten ? { out: "head", by: met } : null;
}
