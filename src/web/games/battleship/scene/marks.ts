/** What lies flat on the water: the marks that shots leave, the aim and the overlays. */

import {
  type BufferGeometry,
  CircleGeometry,
  Color,
  Group,
  Mesh,
  MeshBasicMaterial,
  type Object3D,
  PlaneGeometry,
  RingGeometry,
} from "three";
import { createRandom } from "../../../../core/random.ts";
import type { Radar } from "../../../../games/battleship/radar.ts";
import { cellOf, SEA_SIZE, type Square } from "../../../../games/battleship/sea.ts";
import type { Shot } from "../../../../games/battleship/view.ts";
import { blipsOf, type Overlay, squareNamed } from "../chart.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, LAYERS } from "./layout.ts";
import { type Part, paperModel } from "./paper.ts";
import { mounted } from "./shipModels.ts";

const FLAT = -Math.PI / 2;
/** Radians. No two marks made by hand lean alike. */
const MOST_LEAN = 0.14;
const BURST_POINTS = 9;
const SEE_THROUGH = { transparent: true, opacity: 0.5, depthWrite: false };

/** A blue X on a plain square for water; for a hit, a thick red X on a spiky burst. Centred on the origin. */
export function markParts({ cell, answer }: Shot, colours: SeaColours): Part[] {
  const random = createRandom(cellOf(squareNamed(cell)), "mark");
  const water = answer === "water";
  const strokes = [1, -1].map((side) => {
    const lean = (side * Math.PI) / 4 + (random() * 2 - 1) * MOST_LEAN;
    const stroke = water ? new PlaneGeometry(0.72, 0.14) : new PlaneGeometry(0.78, 0.17);
    return lying(stroke.rotateZ(lean), LAYERS.mark + 0.012, water ? colours.miss : colours.hit);
  });
  const ground = water
    ? lying(new PlaneGeometry(0.86, 0.86), LAYERS.mark, colours.underMiss)
    : lying(burst(), LAYERS.mark, colours.burst);
  return [ground, ...strokes];
}

/** A frame round the cell of the last shot. Centred on the origin. */
export function lastShotPart(colours: SeaColours): Part {
  return lying(new RingGeometry(0.64, 0.74, 4).rotateZ(Math.PI / 4), LAYERS.cursor, colours.ink);
}

/** A ring round the aimed cell, and pale bands from it to its labels. */
export function aimModel(aim: Square, colours: SeaColours): Object3D {
  const { x, z } = centreOf(aim);
  const ticks = [0, 1, 2, 3].map((quarter) =>
    new PlaneGeometry(0.26, 0.08).translate(0.46, 0, 0).rotateZ((quarter * Math.PI) / 2),
  );
  const sight = [new RingGeometry(0.39, 0.47, 28), ...ticks].map((shape) =>
    lying(shape, LAYERS.cursor, colours.ink),
  );
  return new Group().add(
    guide(SEA_SIZE, 1, colours).translateZ(z),
    guide(1, SEA_SIZE, colours).translateX(x),
    paperModel(sight, colours.ink).translateX(x).translateZ(z),
  );
}

function guide(width: number, depth: number, colours: SeaColours): Mesh {
  const band = new PlaneGeometry(width, depth).rotateX(FLAT).translate(0, LAYERS.guide, 0);
  return new Mesh(band, new MeshBasicMaterial({ ...SEE_THROUGH, color: colours.guide }));
}

/** Moves parts from the origin to a cell. */
export function onCell(cell: string, parts: Part[]): Part[] {
  const { x, z } = centreOf(squareNamed(cell));
  return mounted(x, 0, parts, z);
}

/** A square of flat colour on a cell. */
export function tile(cell: string, side: number, height: number, colour: string): Part[] {
  return onCell(cell, [lying(new PlaneGeometry(side, side), height, colour)]);
}

export function lying(shape: BufferGeometry, height: number, colour: string): Part {
  return { shape: shape.rotateX(FLAT).translate(0, height, 0), colour, painted: true };
}

function burst(): BufferGeometry {
  const shape = new CircleGeometry(0.52, BURST_POINTS * 2);
  const corners = shape.attributes.position;
  for (let notch = 2; notch < corners.count; notch += 2) {
    corners.setXY(notch, corners.getX(notch) * 0.62, corners.getY(notch) * 0.62);
  }
  return shape;
}

// What lies on the water for the moment only: the radar, and the ship being placed.

const BLIP_FACETS = 20;
/** Clear of the aim's pale bands. No cell has both a shot's mark and an overlay. */
const HEIGHT = (LAYERS.mark + LAYERS.cursor) / 2;

export function overlayModel(overlay: Overlay, colours: SeaColours): Object3D | undefined {
  const { radar, held = [], misfits = [] } = overlay;
  const tint = (cell: string, colour: string): Part[] => tile(cell, 0.96, HEIGHT, colour);

  const parts = [
    ...(radar ? radarParts(radar, colours) : []),
    ...held.filter((cell) => !misfits.includes(cell)).flatMap((cell) => tint(cell, colours.yellow)),
    ...misfits.flatMap((cell) => tint(cell, colours.flag)),
  ];
  return parts.length > 0 ? paperModel(parts, colours.ink) : undefined;
}

function radarParts(radar: Radar, colours: SeaColours): Part[] {
  const blips = blipsOf(radar).flatMap(({ cell, heat, radius }) => {
    const tone = new Color(colours.cold).lerp(new Color(colours.hot), heat).getStyle();
    return onCell(cell, [lying(new CircleGeometry(radius, BLIP_FACETS), HEIGHT, tone)]);
  });
  const diamond = [
    lying(new CircleGeometry(0.2, 4), LAYERS.cursor, colours.paper),
    lying(new RingGeometry(0.2, 0.3, 4), LAYERS.cursor, colours.edge),
  ];
  return [...blips, ...onCell(radar.hint, diamond)];
}
