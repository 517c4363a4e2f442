/**
 * Batalha Naval. Ships lie straight on a 10×10 sea, and a shot is answered water, hit or sunk. Solo,
 * the seed hides a fleet and the score is the shots needed. In a duel both seats place a fleet, in
 * either order, and then fire in turn from seat 0 until one fleet is sunk.
 */
import { coreError } from "../../core/coreErrors.ts";
import {
  BOTH_SEATS,
  createOutcome,
  NOBODY,
  ONLY,
  type Outcome,
  otherSeat,
  type Seat,
} from "../../core/game.ts";
import { createRandom } from "../../core/random.ts";
import { battleshipError } from "./errors.ts";
import { type Fleet, placeFleet, randomFleet } from "./fleet.ts";
import { type BattleshipMove, EXAMPLE_PLACEMENTS } from "./notation.ts";
import { cellOf, isAtSea, type Square, squareName } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import type { Place } from "./ships.ts";

export type Phase = "placing" | "shooting" | "over";

/** One seat's sea. */
export interface Waters {
  /** Empty until it is placed, and always for the solo player. */
  readonly fleet: Fleet;
  /** The cells that the other seat has fired at, in order. */
  readonly struck: readonly number[];
}

export interface BattleshipState {
  readonly setup: BattleshipSetup;
  /** By seat. Solo, seat 1 never moves and its sea holds the hidden fleet. */
  readonly waters: Readonly<Record<Seat, Waters>>;
  /** Who fires next. */
  readonly turn: Seat;
  readonly outcome: Outcome | null;
}

export function seats(setup: BattleshipSetup): readonly Seat[] {
  return setup.mode === "solo" ? ONLY[0] : BOTH_SEATS;
}

/** The fleet that a seed hides in a solo match. */
export function hiddenFleet(setup: BattleshipSetup, seed: number): Fleet {
  return randomFleet(setup, createRandom(seed, "fleet"));
}

export function start(setup: BattleshipSetup, seed: number): BattleshipState {
  const hidden = setup.mode === "solo" ? hiddenFleet(setup, seed) : [];
  const waters = { 0: { fleet: [], struck: [] }, 1: { fleet: hidden, struck: [] } };
  return { setup, waters, turn: 0, outcome: null };
}

export function phaseOf(state: BattleshipState): Phase {
  if (state.outcome) return "over";
  return seatsToPlace(state).length > 0 ? "placing" : "shooting";
}

export function toMove(state: BattleshipState): readonly Seat[] {
  if (state.outcome) return NOBODY;
  return phaseOf(state) === "placing" ? seatsToPlace(state) : ONLY[state.turn];
}

export function play(state: BattleshipState, seat: Seat, move: BattleshipMove): BattleshipState {
  const placing = phaseOf(state) === "placing";
  if (move.type === "shot") {
    const example = EXAMPLE_PLACEMENTS[state.setup.fleet];
    if (placing) throw battleshipError("fleet-not-placed", { example });
    return fire(state, seat, move.square);
  }

  if (!placing) throw battleshipError("fleet-already-placed");
  const fleet = placeFleet(state.setup, move.anchors);
  return { ...state, waters: { ...state.waters, [seat]: { fleet, struck: [] } } };
}

export function shipAt(fleet: Fleet, cell: number): Place | undefined {
  return fleet.find((ship) => ship.cells.includes(cell));
}

export function isSunk(ship: Place, struck: readonly number[]): boolean {
  return ship.cells.every((cell) => struck.includes(cell));
}

function seatsToPlace({ setup, waters }: BattleshipState): readonly Seat[] {
  if (setup.mode === "solo") return NOBODY;
  return BOTH_SEATS.filter((seat) => waters[seat].fleet.length === 0);
}

function fire(state: BattleshipState, seat: Seat, square: Square): BattleshipState {
  if (!isAtSea(square)) throw coreError("move-off-board", { cell: squareName(square) });

  const { setup, waters } = state;
  const enemy = otherSeat(seat);
  const cell = cellOf(square);
  const { fleet, struck: earlier } = waters[enemy];
  if (earlier.includes(cell)) throw battleshipError("shot-repeated", { cell: squareName(square) });

  const struck = [...earlier, cell];
  const solo = setup.mode === "solo";
  const firesAgain = solo || (setup.extraShot && shipAt(fleet, cell) !== undefined);
  const won = fleet.every((ship) => isSunk(ship, struck));
  return {
    setup,
    waters: { ...waters, [enemy]: { fleet, struck } },
    turn: firesAgain ? seat : enemy,
    outcome: won ? createOutcome([seat], "sunk", solo ? struck.length : undefined) : null,
  };
}
