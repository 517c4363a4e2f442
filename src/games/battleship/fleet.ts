/** Laying a whole fleet out: where a player says, or at random. */
import type { GameError } from "../../core/errors.ts";
import type { Random } from "../../core/game.ts";
import { randomBelow } from "../../core/random.ts";
import { battleshipError } from "./errors.ts";
import { CELL_NAMES, squareName } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import { type Anchor, FLEETS, type Place, placeAt, placesOf } from "./ships.ts";

/** A place for each ship, in the order of `FLEETS`. */
export type Fleet = readonly Place[];

/** No ship has more places than this. A power of two divides the generator's range evenly. */
const TICKETS = 256;

export function clash(one: Place, other: Place, touching: boolean): boolean {
  return ((touching ? one.mask : one.surroundings) & other.mask) !== 0n;
}

/** Lays the fleet out as given, or throws the reason why it does not fit. */
export function placeFleet(setup: BattleshipSetup, anchors: readonly Anchor[]): Fleet {
  const kinds = FLEETS[setup.fleet];
  if (anchors.length !== kinds.length) {
    throw battleshipError("fleet-wrong-size", { expected: kinds.length, found: anchors.length });
  }

  const fleet: Place[] = [];
  for (const [index, ship] of kinds.entries()) {
    const place = placeAt(ship, anchors[index]);
    if (!place) throw battleshipError("ship-off-board", { ship, cell: squareName(anchors[index]) });

    const earlier = fleet.find((other) => clash(place, other, setup.touching));
    if (earlier) throw clashError(place, earlier);
    fleet.push(place);
  }
  return fleet;
}

export function clashError(place: Place, earlier: Place): GameError {
  const ships = { ship: place.kind, other: earlier.kind };
  const shared = place.cells.find((cell) => earlier.cells.includes(cell));
  if (shared === undefined) return battleshipError("ships-touch", ships);
  return battleshipError("ships-overlap", { ...ships, cell: CELL_NAMES[shared] });
}

/** Every legal layout is equally likely. Solo recordings depend on the exact draws made here. */
export function randomFleet(setup: BattleshipSetup, random: Random): Fleet {
  return drawLayout(FLEETS[setup.fleet].map(placesOf), setup.touching, random);
}

/**
 * Takes one place from each list. A clash starts the whole layout again: moving only the ship that
 * clashed would favour layouts in which the earlier ships leave little room.
 */
export function drawLayout(
  choices: readonly (readonly Place[])[],
  touching: boolean,
  random: Random,
): Fleet {
  let layout: Place[] = [];
  while (layout.length < choices.length) {
    const place = drawPlace(choices[layout.length], random);
    const fits = layout.every((earlier) => !clash(place, earlier, touching));
    layout = fits ? [...layout, place] : [];
  }
  return layout;
}

function drawPlace(places: readonly Place[], random: Random): Place {
  let ticket = randomBelow(random, TICKETS);
  while (ticket >= places.length) ticket = randomBelow(random, TICKETS);
  return places[ticket];
}
