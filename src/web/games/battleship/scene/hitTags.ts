/** A ship would cover the marks in its cells, so each hit on it gets a tag that nothing hides. */
import { CircleGeometry, Mesh, MeshBasicMaterial, type Object3D, PlaneGeometry } from "three";
import { type Chart, liesAcross, shipOn, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf } from "./layout.ts";
import { mergeParts, type Part } from "./paper.ts";
import { mounted } from "./shipParts.ts";

/** In cells. A tag lies beside the keel, and leaves the ship's outline whole. */
const RADIUS = 0.21;
const ASIDE = 0.5 - RADIUS;

export function hitTags(chart: Chart, colours: SeaColours): Object3D | undefined {
  const parts = chart.shots.flatMap(({ cell }) => {
    const ship = shipOn(chart, cell);
    if (!ship) return [];

    const { x, z } = centreOf(squareNamed(cell));
    const [right, down] = liesAcross(ship) ? [0, ASIDE] : [-ASIDE, 0];
    return mounted(x + right, 0, tag(colours), z + down);
  });
  if (parts.length === 0) return undefined;

  // Transparent things are drawn last, and without a depth test later parts cover earlier ones.
  const paint = new MeshBasicMaterial({ vertexColors: true, depthTest: false, transparent: true });
  return new Mesh(mergeParts(parts), paint);
}

function tag({ edge, yellow, flag }: SeaColours): Part[] {
  const strokes = [1, -1].map((side) => ({
    shape: new PlaneGeometry(RADIUS * 1.7, RADIUS * 0.42).rotateZ((side * Math.PI) / 4),
    colour: flag,
  }));
  return [
    { shape: new CircleGeometry(RADIUS, 16), colour: edge },
    { shape: new CircleGeometry(RADIUS * 0.86, 16), colour: yellow },
    ...strokes,
  ].map(({ shape, colour }) => ({ shape: shape.rotateX(-Math.PI / 2), colour }));
}
