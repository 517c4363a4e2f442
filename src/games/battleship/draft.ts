/** A fleet being arranged. Its ships stay inside the sea, but may clash until it is handed in. */

import type { GameError } from "../../core/errors.ts";
import type { Random } from "../../core/game.ts";
import { withItem } from "../../core/lists.ts";
import { clamp } from "../../core/numbers.ts";
import { clash, clashError, randomFleet } from "./fleet.ts";
import { cellOf, SEA_SIZE, type Square, squareOf } from "./sea.ts";
import type { BattleshipSetup } from "./setup.ts";
import { type Anchor, type Place, placeAt } from "./ships.ts";

export interface Draft {
  readonly setup: BattleshipSetup;
  /** In fleet order. */
  readonly ships: readonly Place[];
  /** The index of the ship that the player is moving. */
  readonly held: number;
  /** The cell that it is held by, counted from its anchor. It turns about that cell. */
  readonly grip: number;
}

export function randomDraft(setup: BattleshipSetup, random: Random): Draft {
  return { setup, ships: randomFleet(setup, random), held: 0, grip: 0 };
}

export function gripSquare({ ships, held, grip }: Draft): Square {
  return squareOf(ships[held].cells[grip]);
}

/** Takes the ship on a square, if there is one. Of two, it keeps the one already held. */
export function grabbed(draft: Draft, square: Square): Draft | null {
  const cell = cellOf(square);
  const held = [draft.held, ...draft.ships.keys()].find((ship) =>
    draft.ships[ship].cells.includes(cell),
  );
  return held === undefined
    ? null
    : { ...draft, held, grip: draft.ships[held].cells.indexOf(cell) };
}

export function withNextShip(draft: Draft): Draft {
  const held = (draft.held + 1) % draft.ships.length;
  return { ...draft, held, grip: Math.floor((draft.ships[held].cells.length - 1) / 2) };
}

export function movedTo(draft: Draft, square: Square): Draft {
  return laid(draft, square, draft.ships[draft.held].anchor.direction);
}

export function turned(draft: Draft): Draft {
  const { direction } = draft.ships[draft.held].anchor;
  return laid(draft, gripSquare(draft), direction === "h" ? "v" : "h");
}

/** A tap on a ship turns it, and a tap on water brings the held ship there. */
export function afterTap(draft: Draft, square: Square): Draft {
  const taken = grabbed(draft, square);
  return taken ? turned(taken) : movedTo(draft, square);
}

/** Why the rules would refuse the fleet as it lies. The held ship is on top, so it is named first. */
export function misfitOf({ setup, ships, held }: Draft): GameError | null {
  for (const ship of [ships[held], ...ships]) {
    const under = ships.find((other) => other !== ship && clash(ship, other, setup.touching));
    if (under) return clashError(ship, under);
  }
  return null;
}

export function clashingShips({ setup, ships }: Draft): Place[] {
  return ships.filter((ship) =>
    ships.some((other) => other !== ship && clash(ship, other, setup.touching)),
  );
}

/** Puts the gripped cell on the square, or as near as the edge of the sea lets it come. */
function laid(draft: Draft, { row, column }: Square, direction: Anchor["direction"]): Draft {
  const { ships, held, grip } = draft;
  const { kind, cells } = ships[held];
  const along = (line: number): number => clamp(line - grip, 0, SEA_SIZE - cells.length);
  const anchor = direction === "h" ? { row, column: along(column) } : { row: along(row), column };

  const place = placeAt(kind, { ...anchor, direction });
  if (!place || place.mask === ships[held].mask) return draft;
  return { ...draft, ships: withItem(ships, held, place) };
}
