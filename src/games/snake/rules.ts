/**
 * Cobrinha. Each step the head moves one cell and every part follows the one ahead. An apple scores
 * one, and the tail stays put for that step. An edge, a wall or the snake itself ends the game, but
 * the cell that the tail is leaving is safe. A turn straight back is ignored. A full board wins.
 */
import { createOutcome, ONLY, type Outcome, type Seat, type SeatView } from "../../core/game.ts";
import { type Direction, neighbour, OPPOSITE, OUTSIDE, stepsBetween } from "../../core/grid.ts";
import { type Options, oneOf, readSetup, wholeNumber } from "../../core/options.ts";
import { createRandom, randomBelow } from "../../core/random.ts";
import {
  APPLE_COUNTS,
  type SnakeSetup,
  START_DIRECTION,
  START_LENGTH,
  startingBody,
} from "./board.ts";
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
  /** Empty on a full board. A view has them nearest first. */
  readonly apples: readonly number[];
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
  /** The apple that is nearest to the head; `null` on a full board. */
  readonly apple: number | null;
  /** A maze's obstacles, in rising order; empty in the other modes. */
  readonly walls: readonly number[];
  /** Apples eaten. */
  readonly score: number;
}

/** Even, so that a tour of every cell exists. */
const SIDE = wholeNumber({ fallback: 20, min: 6, max: 64, step: 2 });

export const SETUP_OPTIONS: Options<Required<SnakeSetup>> = {
  width: SIDE,
  height: SIDE,
  mode: oneOf(["walls", "wrap", "maze"]),
  apples: oneOf(APPLE_COUNTS),
};

/** Recordings, links and tournaments are compared by their setups, so one apple has one spelling. */
export function parseSetup(input: unknown): SnakeSetup {
  const { apples, ...board } = readSetup(SETUP_OPTIONS, input);
  return Object.freeze(apples === 1 ? board : { ...board, apples });
}

export function start(setup: SnakeSetup, seed: number): SnakeState {
  const bare: SnakeState = {
    setup,
    seed,
    walls: new Set(setup.mode === "maze" ? drawMaze(setup, seed) : []),
    body: createBody(setup, startingBody(setup)),
    direction: START_DIRECTION,
    apples: [],
    steps: 0,
    vacated: null,
    crash: null,
    outcome: null,
  };
  return serveApples(bare);
}

export function play(state: SnakeState, _seat: Seat, turn: Direction): SnakeState {
  const direction = turn === OPPOSITE[state.direction] ? state.direction : turn;
  const target = neighbour(state.setup, state.body.head, direction);

  const crash = crashAt(state, target);
  if (crash) return end({ ...state, direction, crash }, createOutcome([], "crashed"));

  const eats = state.apples.includes(target);
  // Every field is named, because `...state` makes a step several times slower.
  const moved: SnakeState = {
    setup: state.setup,
    seed: state.seed,
    walls: state.walls,
    body: advance(state.body, direction, eats),
    direction,
    apples: eats ? state.apples.filter((apple) => apple !== target) : state.apples,
    steps: state.steps + 1,
    vacated: eats ? null : state.body.tail,
    crash: null,
    outcome: state.outcome,
  };
  return eats ? serveApples(moved) : moved;
}

/** However the game ends, its apples count. */
export function end(state: SnakeState, { winners, reason }: Outcome): SnakeState {
  return { ...state, outcome: createOutcome(winners, reason, scoreOf(state)) };
}

export function view(state: SnakeState, seat: Seat): SnakeView {
  const { setup, outcome, direction, steps, vacated, crash } = state;
  const apples = nearestFirst(state);
  return {
    seat,
    setup,
    outcome,
    direction,
    body: cellsOf(state.body),
    apple: apples[0] ?? null,
    apples,
    walls: [...state.walls],
    score: scoreOf(state),
    steps,
    vacated,
    crash: crash && { ...crash },
  };
}

/** With one apple, `apple` decides: a program may have built the view without `apples`. */
export function applesIn({
  setup,
  apple,
  apples,
}: Pick<SnakeView, "setup" | "apple" | "apples">): readonly number[] {
  if ((setup.apples ?? 1) > 1) return apples;
  return apple === null ? [] : [apple];
}

/** Walls and the snake are not counted. Of two apples equally near, the lower cell comes first. */
function nearestFirst({ setup, body, apples }: SnakeState): number[] {
  if (apples.length === 1) return [apples[0]];
  const stepsTo = (cell: number): number => stepsBetween(setup, body.head, cell);
  return [...apples].sort((one, other) => stepsTo(one) - stepsTo(other) || one - other);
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
 * Each new apple takes the first free cell in an order that depends only on the seed and the apple's
 * number, so that two runs on one seed mostly meet the same apples. With no cell free, the game is won.
 */
function serveApples(state: SnakeState): SnakeState {
  const { setup, seed, walls, body } = state;
  const cellCount = setup.width * setup.height;
  const room = cellCount - body.length - walls.size;
  if (room === 0) return end(state, createOutcome(ONLY[0], "filled"));

  const apples = [...state.apples];
  const isTaken = (cell: number): boolean =>
    walls.has(cell) || covers(body, cell) || apples.includes(cell);

  while (apples.length < Math.min(setup.apples ?? 1, room)) {
    const order = createRandom(seed, "apple", scoreOf(state) + apples.length);
    let apple = randomBelow(order, cellCount);
    while (isTaken(apple)) apple = randomBelow(order, cellCount);
    apples.push(apple);
  }
  return { ...state, apples };
}
