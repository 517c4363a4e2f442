import * as v from "valibot";
import { BOTH_SEATS, otherSeat, type Random, type SeatView } from "../../core/game.ts";
import { createRandom } from "../../core/random.ts";
import { checkField, readFields } from "../../core/views.ts";
import { clash, type Fleet } from "./fleet.ts";
import { drawShipsAfloat } from "./guess.ts";
import { cellNamed } from "./knowledge.ts";
import { type BattleshipState, isSunk, type Waters } from "./rules.ts";
import { maskOf } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import { FLEETS, type Place, placesOf } from "./ships.ts";
import { type Ship, type Shot, shotsInto } from "./view.ts";

const CELL = v.custom<string>((name) => cellNamed(name as string) >= 0);
const KIND = v.picklist(FLEETS.classic);
const SHIPS = v.array(v.object({ kind: KIND, cells: v.array(CELL) }));
const SHOTS = v.array(
  v.object({ cell: CELL, answer: v.picklist(["water", "hit", "sunk"]), ship: v.optional(KIND) }),
);

const FIELDS = v.object({
  phase: v.picklist(["placing", "shooting", "over"]),
  toMove: v.array(v.picklist(BOTH_SEATS)),
  shots: SHOTS,
  sunk: SHIPS,
  fleet: SHIPS,
  received: SHOTS,
  enemyFleet: v.nullable(SHIPS),
});

type Fields = v.InferOutput<typeof FIELDS>;

/** The enemy's fleet is drawn from `seed`, among those that would have given the same answers. */
export function imagine(view: SeatView<BattleshipSetup>, seed: number): BattleshipState {
  const { seat, setup, outcome } = view;
  const fields = readFields(FIELDS, view);
  const { phase, toMove } = fields;
  const enemy = otherSeat(seat);
  const isPlacing = phase === "placing" && setup.mode === "duel";
  checkField("toMove", outcome !== null || toMove.length > 0);
  checkField("toMove", setup.mode === "duel" || !toMove.includes(enemy));

  const ownFleet = readShips("fleet", setup, fields.fleet);
  const hasNoFleet = setup.mode === "solo" || (isPlacing && toMove.includes(seat));
  const ownSize = hasNoFleet ? 0 : FLEETS[setup.fleet].length;
  checkField("fleet", outcome !== null || ownFleet.length === ownSize);

  let enemyFleet: Fleet = [];
  if (outcome) enemyFleet = readShips("enemyFleet", setup, fields.enemyFleet ?? []);
  else if (!(isPlacing && toMove.includes(enemy))) {
    enemyFleet = guessFleet(setup, fields, createRandom(seed, "imagined fleet"));
  }

  const waters = {
    [seat]: watersOf("received", ownFleet, fields.received),
    [enemy]: watersOf("shots", enemyFleet, fields.shots),
  };
  return { setup, waters, turn: phase === "shooting" ? (toMove[0] ?? 0) : 0, outcome };
}

function guessFleet(setup: BattleshipSetup, fields: Fields, random: Random): Fleet {
  const sunk = readShips("sunk", setup, fields.sunk);
  const kinds = FLEETS[setup.fleet].filter((kind) => !sunk.some((ship) => ship.kind === kind));
  const struck = cellsOf(fields.shots);
  checkField("sunk", kinds.length > 0 && sunk.every((ship) => isSunk(ship, struck)));

  const { touching } = setup;
  const hits = maskOf(cellsOf(fields.shots.filter(({ answer }) => answer !== "water")));
  let clear = maskOf(struck) & ~hits;
  let wounds = hits;
  for (const ship of sunk) {
    clear |= touching ? ship.mask : ship.surroundings;
    wounds &= ~ship.mask;
  }

  const afloat = drawShipsAfloat({ kinds, clear, wounds, touching }, random);
  checkField("shots", afloat !== null);
  const ships = [...sunk, ...afloat];
  return FLEETS[setup.fleet].flatMap((kind) => ships.filter((ship) => ship.kind === kind));
}

function readShips(field: string, setup: BattleshipSetup, ships: readonly Ship[]): Fleet {
  const fleet: Place[] = [];
  for (const ship of ships) {
    const cells = ship.cells.map(cellNamed);
    const mask = maskOf(cells);
    const place = placesOf(ship.kind).find((each) => each.mask === mask);
    const isOfTheFleet = FLEETS[setup.fleet].some((kind) => kind === ship.kind);
    checkField(field, place !== undefined && isOfTheFleet);

    const fits = (other: Place): boolean =>
      other.kind !== place.kind && !clash(place, other, setup.touching);
    checkField(field, fleet.every(fits));
    fleet.push(place);
  }
  return fleet;
}

/** Fires the shots again in their order, and checks that each gets the answer that it got. */
function watersOf(field: string, fleet: Fleet, shots: readonly Shot[]): Waters {
  const waters = { fleet, struck: cellsOf(shots) };
  const isAnsweredAlike = ({ answer, ship }: Shot, index: number): boolean =>
    answer === shots[index].answer && ship === shots[index].ship;
  checkField(field, new Set(waters.struck).size === shots.length);
  checkField(field, shotsInto(waters).every(isAnsweredAlike));
  return waters;
}

function cellsOf(shots: readonly Shot[]): number[] {
  return shots.map(({ cell }) => cellNamed(cell));
}
