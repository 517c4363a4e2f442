/** Building a ship is slow, and a chart is modelled anew at every shot and every step of a drag. */
import { type Group, Mesh } from "three";
import type { ShipKind } from "../../../../games/battleship/ships.ts";
import type { SeaColours } from "../colours.ts";
import { shipModel } from "./shipModels.ts";

/** Never drawn themselves. */
const patterns = new WeakMap<SeaColours, Map<ShipKind, Group>>();

/** The copy shares nothing with its pattern, so it is discarded like any other model. */
export function copyOfShip(kind: ShipKind, colours: SeaColours): Group {
  const built = patterns.get(colours) ?? new Map<ShipKind, Group>();
  const pattern = built.get(kind) ?? shipModel(kind, colours);
  patterns.set(colours, built.set(kind, pattern));

  const ship = pattern.clone();
  ship.traverse((part) => {
    if (!(part instanceof Mesh)) return;
    part.geometry = part.geometry.clone();
    part.material = part.material.clone();
  });
  return ship;
}
