/** A chart as a model: its marks and its ships. */

import {
  CircleGeometry,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
} from "three";
import type { ShipKind } from "../../../../games/battleship/ships.ts";
import type { Shot } from "../../../../games/battleship/view.ts";
import { type Chart, type ChartedShip, liesAcross, shipOn, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, LAYERS } from "./layout.ts";
import { lastShotPart, lying, markParts, onCell, tile } from "./marks.ts";
import { mergeParts, type Part, paperModel } from "./paper.ts";
import { mounted, shipModel } from "./shipModels.ts";

export interface ChartModel {
  readonly whole: Group;
  /** What the last shot added, its mark or the ship that it sank, as a piece that can move alone. */
  readonly newest: Object3D | undefined;
}

export function chartModel(chart: Chart, colours: SeaColours): ChartModel {
  const whole = new Group();
  const ships = new Map(chart.ships.map((ship) => [ship.kind, mooredShip(ship, colours)]));
  for (const ship of ships.values()) whole.add(ship);
  const raised = chart.raised && ships.get(chart.raised);
  if (raised) raise(raised);

  const last = chart.shots.at(-1);
  const merged = chart.shots.filter((shot) => shot !== last || shot.ship);
  const parts = merged.flatMap((shot) =>
    shipOn(chart, shot.cell)?.sunk
      ? tile(shot.cell, 1, LAYERS.tint * 1.5, colours.wreck)
      : onCell(shot.cell, markParts(shot, colours)),
  );
  if (last) parts.push(...onCell(last.cell, [lastShotPart(colours)]));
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

/** Cells. It clears a deck, and is still plainly over its own cells. */
const RAISED_BY = 0.35;

/** Lifts a ship out of the water, and draws it last on a fresh depth, so that no mast pierces it. */
function raise(ship: Object3D): void {
  ship.position.y = RAISED_BY;
  const meshes = ship.getObjectsByProperty("isMesh", true);
  for (const [index, mesh] of meshes.entries()) mesh.renderOrder = index + 1;
  meshes[0].onBeforeRender = (renderer) => renderer.clearDepth();
}

// Building a ship is slow, and a chart is modelled anew at every shot and every step of a drag.

/** Never drawn themselves. */
const patterns = new WeakMap<SeaColours, Map<ShipKind, Group>>();

/** The copy shares nothing with its pattern, so it is discarded like any other model. */
function copyOfShip(kind: ShipKind, colours: SeaColours): Group {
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

// A ship would cover the marks in its cells, so each hit on it gets a tag that nothing hides.

/** In cells. A tag lies beside the keel, and leaves the ship's outline whole. */
const RADIUS = 0.21;
const ASIDE = 0.5 - RADIUS;

export function hitTags(chart: Chart, colours: SeaColours): Object3D | undefined {
  const parts = chart.shots.flatMap(({ cell }) => {
    const ship = shipOn(chart, cell);
    if (!ship) return [];

    const [right, down] = liesAcross(ship) ? [0, ASIDE] : [-ASIDE, 0];
    return onCell(cell, mounted(right, 0, tag(colours), down));
  });
  if (parts.length === 0) return undefined;

  // Transparent things are drawn last, and without a depth test later parts cover earlier ones.
  const paint = new MeshBasicMaterial({ vertexColors: true, depthTest: false, transparent: true });
  return new Mesh(mergeParts(parts), paint);
}

function tag({ edge, yellow, flag }: SeaColours): Part[] {
  const strokes = [1, -1].map((side) =>
    new PlaneGeometry(RADIUS * 1.7, RADIUS * 0.42).rotateZ((side * Math.PI) / 4),
  );
  return [
    lying(new CircleGeometry(RADIUS, 16), 0, edge),
    lying(new CircleGeometry(RADIUS * 0.86, 16), 0, yellow),
    ...strokes.map((stroke) => lying(stroke, 0, flag)),
  ];
}
