/** A chart as a model: its marks and its ships. */
import { Group, type Object3D } from "three";
import type { Shot } from "../../../../games/battleship/view.ts";
import { type Chart, type ChartedShip, liesAcross, shipOn, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, LAYERS } from "./layout.ts";
import { lastShotPart, markParts } from "./marks.ts";
import { paperModel } from "./paper.ts";
import { tile } from "./seaModel.ts";
import { copyOfShip } from "./shipCache.ts";
import { mounted } from "./shipParts.ts";

export interface ChartModel {
  readonly whole: Group;
  /** What the last shot added, its mark or the ship that it sank, as a piece that can move alone. */
  readonly newest: Object3D | undefined;
}

export function chartModel(chart: Chart, colours: SeaColours): ChartModel {
  const whole = new Group();
  const ships = new Map(chart.ships.map((ship) => [ship.kind, mooredShip(ship, colours)]));
  for (const ship of ships.values()) whole.add(ship);

  const last = chart.shots.at(-1);
  const merged = chart.shots.filter((shot) => shot !== last || shot.ship);
  const parts = merged.flatMap((shot) => {
    const { x, z } = centreOf(squareNamed(shot.cell));
    if (shipOn(chart, shot.cell)?.sunk) return [tile([x, LAYERS.tint * 1.5, z], colours.wreck)];
    return mounted(x, 0, markParts(shot, colours), z);
  });
  if (last) {
    const { x, z } = centreOf(squareNamed(last.cell));
    parts.push(...mounted(x, 0, [lastShotPart(colours)], z));
  }
  if (parts.length > 0) whole.add(paperModel(parts, colours.ink));

  const newest = last && (last.ship ? ships.get(last.ship) : loneMark(last, colours));
  if (newest) whole.add(newest);
  return { whole, newest };
}

function loneMark(shot: Shot, colours: SeaColours): Object3D {
  const mark = paperModel(markParts(shot, colours), colours.ink);
  mark.position.copy(centreOf(squareNamed(shot.cell)));
  return mark;
}

function mooredShip(ship: ChartedShip, colours: SeaColours): Object3D {
  const [first, last] = [ship.cells[0], ship.cells[ship.cells.length - 1]].map(squareNamed);
  const model = copyOfShip(ship.kind, colours);
  model.position.lerpVectors(centreOf(first), centreOf(last), 0.5);
  if (!liesAcross(ship)) model.rotateY(-Math.PI / 2);
  return model;
}
