/**
 * Cobrinha. Each step the head moves one cell and every part follows the one ahead. An apple scores
 * one, and the tail stays put for that step. An edge, a wall or the snake itself ends the game, but
 * the cell that the tail is leaving is safe. A turn straight back is ignored. A full board wins.
 */
import { createOutcome, ONLY, type Outcome, type Seat, type SeatView } from "../../core/game.ts";
import { type Direction, neighbour, OPPOSITE, OUTSIDE } from "../../core/grid.ts";
import { type Options, oneOf, readSetup, wholeNumber } from "../../core/options.ts";
import { createRandom, randomBelow } from "../../core/random.ts";
import { type SnakeSetup, START_DIRECTION, START_LENGTH, startingBody } from "./board.ts";
import { advance, type Body, cellsOf, covers, createBody } from "./body.ts";
import { drawMaze } from "./maze.ts";

/** What the head ran into. The snake itself stays as it was before that step. */
export type Crash =
  | { readonly into: "edge"; readonly cell: null }
  | { readonly into: "wall" | "self"; readonly cell: number };

/** What a state and its view have in common. */
interface Progress {
  /** The way the head faces: after a crash, towards what it hit. */
  readonly direction: Direction;
  /** `null` on a full board. */
  readonly apple: number | null;
  /** Steps completed, which leaves out a fatal one. */
  readonly steps: number;
  /** The cell that the tail left in the latest of them; `null` at the start and after an apple. */
  readonly vacated: number | null;
  readonly crash: Crash | null;
}

export interface SnakeState extends Progress {
  readonly setup: SnakeSetup;
  readonly seed: number;
  readonly walls: ReadonlySet<number>;
  readonly body: Body;
  readonly outcome: Outcome | null;
}

/** Every cell is `y * width + x`. */
export interface SnakeView extends SeatView<SnakeSetup>, Progress {
  /** Head first. */
  readonly body: readonly number[];
  /** A maze's obstacles, in rising order; empty in the other modes. */
  readonly walls: readonly number[];
  /** Apples eaten. */
  readonly score: number;
}

/** Even, so that a tour of every cell exists. */
const SIDE = wholeNumber({ fallback: 20, min: 6, max: 64, step: 2 });

export const SETUP_OPTIONS: Options<SnakeSetup> = {
  width: SIDE,
  height: SIDE,
  mode: oneOf(["walls", "wrap", "maze"]),
};

export function parseSetup(input: unknown): SnakeSetup {
  return readSetup(SETUP_OPTIONS, input);
}

export function start(setup: SnakeSetup, seed: number): SnakeState {
  const bare: SnakeState = {
    setup,
    seed,
    walls: new Set(setup.mode === "maze" ? drawMaze(setup, seed) : []),
    body: createBody(setup, startingBody(setup)),
    direction: START_DIRECTION,
    apple: null,
    steps: 0,
    vacated: null,
    crash: null,
    outcome: null,
  };
  return serveApple(bare);
}

export function play(state: SnakeState, _seat: Seat, turn: Direction): SnakeState {
  const direction = turn === OPPOSITE[state.direction] ? state.direction : turn;
  const target = neighbour(state.setup, state.body.head, direction);

  const crash = crashAt(state, target);
  if (crash) return end({ ...state, direction, crash }, createOutcome([], "crashed"));

  const eats = target === state.apple;
  // Every field is named, because `...state` makes a step several times slower.
  const moved: SnakeState = {
    setup: state.setup,
    seed: state.seed,
    walls: state.walls,
    body: advance(state.body, direction, eats),
    direction,
    apple: state.apple,
    steps: state.steps + 1,
    vacated: eats ? null : state.body.tail,
    crash: null,
    outcome: state.outcome,
  };
  return eats ? serveApple(moved) : moved;
}

/** However the game ends, its apples count. */
export function end(state: SnakeState, { winners, reason }: Outcome): SnakeState {
  return { ...state, outcome: createOutcome(winners, reason, scoreOf(state)) };
}

export function view(state: SnakeState, seat: Seat): SnakeView {
  const { setup, outcome, direction, apple, steps, vacated, crash } = state;
  return {
    seat,
    setup,
    outcome,
    direction,
    body: cellsOf(state.body),
    apple,
    walls: [...state.walls],
    score: scoreOf(state),
    steps,
    vacated,
    crash: crash && { ...crash },
  };
}

function scoreOf({ body }: SnakeState): number {
  return body.length - START_LENGTH;
}

function crashAt({ walls, body }: SnakeState, cell: number): Crash | null {
  if (cell === OUTSIDE) return { into: "edge", cell: null };
  if (walls.has(cell)) return { into: "wall", cell };
  return covers(body, cell) && cell !== body.tail ? { into: "self", cell } : null;
}

/**
 * Takes the first free cell in an order that depends only on the seed and the apple's number, so
 * that two runs on one seed mostly meet the same apples. With no cell free, the game is won.
 */
function serveApple(state: SnakeState): SnakeState {
  const { setup, seed, walls, body } = state;
  const cellCount = setup.width * setup.height;
  if (body.length + walls.size === cellCount) {
    return end({ ...state, apple: null }, createOutcome(ONLY[0], "filled"));
  }

  const order = createRandom(seed, "apple", scoreOf(state));
  let apple = randomBelow(order, cellCount);
  while (walls.has(apple) || covers(body, apple)) apple = randomBelow(order, cellCount);
  return { ...state, apple };
}
