/**
 * Batalha de Cobrinhas. Two to four snakes share a board, and the last one alive wins. Each living
 * seat moves once a turn, in any order, and the turn resolves with the last move.
 */

import { coreError } from "../../core/coreErrors.ts";
import type { Outcome, Seat, SeatView } from "../../core/game.ts";
import { NOBODY, rankedOutcome } from "../../core/game.ts";
import type { Direction } from "../../core/grid.ts";
import { DIRECTIONS, neighbour } from "../../core/grid.ts";
import { withItem } from "../../core/lists.ts";
import { createRandom, pickOne } from "../../core/random.ts";
import type { SnakeBattleSetup } from "./setup.ts";
import { drawStart } from "./setup.ts";
import type { BattleSnake, Board } from "./turn.ts";
import { FULL_HEALTH, resolveTurn } from "./turn.ts";

const START_LENGTH = 3;
/** The chance of a new apple in a turn, while there is still one on the board. */
export const APPLE_CHANCE = 0.15;

export interface SnakeBattleState extends Board {
  readonly seed: number;
  /** By seat: the moves made so far in this turn. No view shows them. */
  readonly pending: readonly (Direction | null)[];
  readonly outcome: Outcome | null;
}

export interface SnakeBattleView extends SeatView<SnakeBattleSetup>, Board {}

export function start(setup: SnakeBattleSetup, seed: number): SnakeBattleState {
  const { heads, apples } = drawStart(setup, seed);
  const snakes = heads.map((head) => ({
    body: Array<number>(START_LENGTH).fill(head),
    health: FULL_HEALTH,
    out: null,
    direction: null,
    vacated: null,
    exit: null,
  }));
  return startTurn({ setup, turn: 0, apples, snakes }, seed);
}

/** The state at the start of the turn that `board` shows. The coming apples follow from `seed`. */
export function startTurn({ setup, turn, apples, snakes }: Board, seed: number): SnakeBattleState {
  const pending = snakes.map(() => null);
  return { setup, turn, apples, snakes, seed, pending, outcome: outcomeOf(snakes) };
}

export function toMove({ snakes, pending, outcome }: SnakeBattleState): readonly Seat[] {
  if (outcome) return NOBODY;
  return [...snakes.keys()].filter((seat) => !snakes[seat].out && pending[seat] === null);
}

export function play(state: SnakeBattleState, seat: Seat, move: Direction): SnakeBattleState {
  return resolvedIfComplete({ ...state, pending: withItem(state.pending, seat, move) });
}

/** The snake leaves the board, and the others play on. */
export function resign(state: SnakeBattleState, seat: Seat): SnakeBattleState {
  const snake = state.snakes[seat];
  const { body, out } = snake;
  if (out) throw coreError("not-your-turn", { seat });

  const exit = { turn: state.turn, body, length: body.length, by: null };
  const snakes = withItem(state.snakes, seat, { ...snake, body: [], out: "resigned", exit });
  return resolvedIfComplete({ ...state, snakes, outcome: outcomeOf(snakes) });
}

export function view(state: SnakeBattleState, seat: Seat): SnakeBattleView {
  const { setup, outcome, turn, apples } = state;
  const snakes = state.snakes.map(({ body, exit, ...rest }) => ({
    body: [...body],
    ...rest,
    exit: exit && { ...exit, body: [...exit.body] },
  }));
  return { seat, setup, outcome, turn, apples: [...apples], snakes };
}

function resolvedIfComplete(state: SnakeBattleState): SnakeBattleState {
  if (state.outcome || toMove(state).length > 0) return state;
  const board = resolveTurn(state, state.pending);
  return startTurn({ ...board, apples: withNewApple(board, state.seed) }, state.seed);
}

/** The draw depends on the seed, the turn and the free cells, and never on who sits where. */
function withNewApple({ setup, turn, apples, snakes }: Board, seed: number): readonly number[] {
  const random = createRandom(seed, "apple", turn);
  if (random() >= APPLE_CHANCE && apples.length > 0) return apples;

  const taken = new Set(apples);
  for (const { body, out } of snakes) {
    if (out) continue;
    for (const cell of body) taken.add(cell);
    for (const direction of DIRECTIONS) taken.add(neighbour(setup, body[0], direction));
  }

  const cells = Array.from({ length: setup.width * setup.height }, (_, cell) => cell);
  const free = cells.filter((cell) => !taken.has(cell));
  return free.length > 0 ? [...apples, pickOne(random, free)] : apples;
}

/** Seats rank by how long they lasted. */
function outcomeOf(snakes: readonly BattleSnake[]): Outcome | null {
  const living = snakes.filter(({ out }) => !out).length;
  if (living > 1) return null;

  const times = snakes.map(timeLasted);
  const ranks = times.map((own) => 1 + times.filter((other) => other > own).length);
  if (living === 0) return rankedOutcome(ranks, "draw");

  const runnerUp = snakes[ranks.indexOf(2)];
  return rankedOutcome(ranks, runnerUp.out === "resigned" ? "resigned" : "survived");
}

/** A snake that gives up leaves before the turn resolves, and so before those that crash in it. */
function timeLasted({ out, exit }: BattleSnake): number {
  if (!exit) return Number.POSITIVE_INFINITY;
  return out === "resigned" ? exit.turn : exit.turn + 0.5;
}
