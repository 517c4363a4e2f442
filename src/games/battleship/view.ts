/** What one seat may know. Only this file decides what of a hidden fleet is told, and when. */
import { otherSeat, type Seat, type SeatView } from "../../core/game.ts";
import { type BattleshipState, isSunk, type Phase, phaseOf, toMove, type Waters } from "./rules.ts";
import { CELL_NAMES } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import { FLEETS, type Place, type ShipKind } from "./ships.ts";

export interface Shot {
  /** As the move is written: `C5`. */
  readonly cell: string;
  readonly answer: "water" | "hit" | "sunk";
  /** Given only by the shot that sinks it. */
  readonly ship?: ShipKind;
}

export interface Ship {
  readonly kind: ShipKind;
  /** From its top or left end. */
  readonly cells: readonly string[];
}

export interface BattleshipView extends SeatView<BattleshipSetup> {
  readonly phase: Phase;
  /** The seats that may move now. */
  readonly toMove: readonly Seat[];
  /** This seat's shots, in order. */
  readonly shots: readonly Shot[];
  /** The enemy ships that are sunk, in fleet order. */
  readonly sunk: readonly Ship[];
  /** The enemy ships that are not, in fleet order. */
  readonly afloat: readonly ShipKind[];
  /** This seat's own ships: none solo, or before they are placed. */
  readonly fleet: readonly Ship[];
  /** The enemy's shots, in order. */
  readonly received: readonly Shot[];
  /** `null` until the match is over. */
  readonly enemyFleet: readonly Ship[] | null;
}

export function view(state: BattleshipState, seat: Seat): BattleshipView {
  const { setup, outcome } = state;
  const own = state.waters[seat];
  const enemy = state.waters[otherSeat(seat)];
  const sunk = enemy.fleet.filter((ship) => isSunk(ship, enemy.struck));

  return {
    seat,
    setup,
    outcome,
    phase: phaseOf(state),
    toMove: [...toMove(state)],
    shots: shotsInto(enemy),
    sunk: sunk.map(describeShip),
    afloat: FLEETS[setup.fleet].filter((kind) => !sunk.some((ship) => ship.kind === kind)),
    fleet: own.fleet.map(describeShip),
    received: shotsInto(own),
    enemyFleet: outcome ? enemy.fleet.map(describeShip) : null,
  };
}

export function shotsInto({ fleet, struck }: Waters): Shot[] {
  const shots = struck.map((target): Shot => ({ cell: CELL_NAMES[target], answer: "water" }));

  for (const ship of fleet) {
    const hits = ship.cells.map((cell) => struck.indexOf(cell)).filter((index) => index >= 0);
    for (const index of hits) shots[index] = { cell: shots[index].cell, answer: "hit" };
    if (hits.length < ship.cells.length) continue;

    const last = Math.max(...hits);
    shots[last] = { cell: shots[last].cell, answer: "sunk", ship: ship.kind };
  }
  return shots;
}

export function describeShip({ kind, cells }: Place): Ship {
  return { kind, cells: cells.map((cell) => CELL_NAMES[cell]) };
}
