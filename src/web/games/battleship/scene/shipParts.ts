/** Fittings that several ships share. The bow points along +x, and one cell is one unit. */
import { BoxGeometry, type BufferGeometry, MathUtils } from "three";
import type { SeaColours } from "../colours.ts";
import { box, cylinder, type Part, sphere } from "./paper.ts";

/** A hull's width from stern to bow, as a share of its beam. */
const DECK_OUTLINE = [0.62, 0.92, 1, 1, 0.94, 0.64, 0.01];
/** How much of the deck's width is left at the waterline. */
const FLARE = 0.74;
/** How far the bow overhangs the waterline, per unit of height. */
const RAKE = 0.7;

/** A box, pinched towards the bow and the waterline. */
function hull(length: number, height: number, beam: number): BufferGeometry {
  const sections = DECK_OUTLINE.length - 1;
  const shape = new BoxGeometry(length, height, beam, sections).translate(0, height / 2, 0);

  const corners = shape.attributes.position;
  for (let corner = 0; corner < corners.count; corner++) {
    const along = corners.getX(corner) / length + 0.5;
    const depth = 1 - corners.getY(corner) / height;
    const width = DECK_OUTLINE[Math.round(along * sections)] * MathUtils.lerp(1, FLARE, depth);
    corners.setZ(corner, corners.getZ(corner) * width);
    corners.setX(corner, corners.getX(corner) - RAKE * height * depth * along);
  }
  return shape;
}

/** A hull with its deck laid in another colour. */
export function deckedHull(
  [length, height, beam]: readonly [number, number, number],
  side: string,
  deck: string,
): Part[] {
  const planks = hull(length - 0.16, 0.012, beam - 0.12).translate(-0.03, height, 0);
  return [
    { shape: hull(length, height, beam), colour: side },
    { shape: planks, colour: deck, painted: true },
  ];
}

/** Moves parts to where they stand on a ship. */
export function mounted(x: number, y: number, parts: Part[], z = 0): Part[] {
  for (const { shape } of parts) shape.translate(x, y, z);
  return parts;
}

export function facingAft(parts: Part[]): Part[] {
  for (const { shape } of parts) shape.rotateY(Math.PI);
  return parts;
}

/** A cabin with a band of windows all round. */
export function cabin(colours: SeaColours, length: number, height: number, width: number): Part[] {
  const windows = box(length + 0.012, height * 0.28, width + 0.012).translate(0, height * 0.5, 0);
  return [
    { shape: box(length, height, width), colour: colours.paper },
    { shape: windows, colour: colours.glass, painted: true },
  ];
}

export function funnel(colours: SeaColours, radius: number, height: number, band: string): Part[] {
  const stripe = cylinder(radius + 0.008, height * 0.3).translate(0, height * 0.55, 0);
  const mouth = cylinder(radius * 0.7, 0.01).translate(0, height, 0);
  return [
    { shape: cylinder(radius, height), colour: colours.paper },
    { shape: stripe, colour: band, painted: true },
    { shape: mouth, colour: colours.soot, painted: true },
  ];
}

/** Round windows at each x, on both sides of a wall that is `width` across there. */
export function portholes(
  colour: string,
  along: number[],
  y: number,
  width: number,
  radius = 0.035,
): Part[] {
  return along.map((x) => ({
    shape: cylinder(radius, width)
      .rotateX(Math.PI / 2)
      .translate(x, y, -width / 2),
    colour,
    painted: true,
  }));
}

/** One on each side of a wall that is `width` across. */
export function lifebuoys({ flag, paper }: SeaColours, width: number): Part[] {
  return [
    ...portholes(flag, [0], 0, width + 0.04, 0.075),
    ...portholes(paper, [0], 0, width + 0.05),
  ];
}

/** A pair, `apart` from each other. */
export function lifeboats({ flag }: SeaColours, apart: number): Part[] {
  return [-1, 1].map((side) => ({
    shape: hull(0.36, 0.08, 0.13).translate(0, 0, (side * apart) / 2),
    colour: flag,
  }));
}

/** A mast with a yardarm and a radar dome. */
export function radarMast({ runway, yellow }: SeaColours, height: number): Part[] {
  return [
    { shape: cylinder(0.02, height), colour: runway, painted: true },
    { shape: box(0.025, 0.025, 0.4).translate(0, height * 0.55, 0), colour: runway, painted: true },
    { shape: sphere(0.08).translate(0, height, 0), colour: yellow },
  ];
}

export function turret(colours: SeaColours, radius: number, guns: number): Part[] {
  const barrels = Array.from({ length: guns }, (_, gun) => {
    const aside = (gun - (guns - 1) / 2) * radius * 0.55;
    const barrel = cylinder(0.03, radius * 2.4).rotateZ(-Math.PI * 0.42);
    return { shape: barrel.translate(0, 0.07, aside), colour: colours.soot, painted: true };
  });
  return [{ shape: cylinder(radius, 0.16, radius * 0.8), colour: colours.paper }, ...barrels];
}

export function flagpole(colours: SeaColours, height: number): Part[] {
  const pennant = cylinder(0.11, 0.36, 0).scale(1, 1, 0.3);
  return [
    { shape: cylinder(0.02, height), colour: colours.runway, painted: true },
    { shape: pennant.rotateZ(Math.PI / 2).translate(0, height - 0.11, 0), colour: colours.flag },
  ];
}
