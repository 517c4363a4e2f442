/** The five ships. Each lies along x, centred on the origin, with its waterline at y = 0. */
import { BoxGeometry, type BufferGeometry, Group, MathUtils, type Object3D } from "three";
import type { ShipKind } from "../../../../games/battleship/ships.ts";
import type { SeaColours } from "../colours.ts";
import { box, cylinder, type Part, paperModel, sphere } from "./paper.ts";

const PLANS = { boat, carrier, destroyer, submarine, battleship };

/** The group sets where the ship lies. Its body, inside, is what rocks and sinks. */
export function shipModel(kind: ShipKind, colours: SeaColours): Group {
  const body = paperModel(PLANS[kind](colours), colours.edge);
  body.name = kind;
  return new Group().add(body);
}

export function bodyOf(kind: ShipKind, within: Object3D): Object3D | undefined {
  return within.getObjectByName(kind);
}

/** A stubby green launch with a wheelhouse. */
function boat(colours: SeaColours): Part[] {
  return [
    ...deckedHull([1.8, 0.28, 0.74], colours.leaf, colours.planks),
    ...mounted(0.08, 0.28, cabin(colours, 0.5, 0.36, 0.42)),
    { shape: box(0.62, 0.05, 0.52).translate(0.08, 0.64, 0), colour: colours.flag },
    ...mounted(-0.36, 0.28, funnel(colours, 0.09, 0.46, colours.yellow)),
    ...mounted(-0.72, 0.28, flagpole(colours, 0.5)),
    ...mounted(0.08, 0.37, lifebuoys(colours, 0.42)),
    ...portholes(colours.paper, [-0.3, -0.1, 0.1], 0.16, 0.69, 0.04),
    { shape: sphere(0.06).translate(0.2, 0.73, 0), colour: colours.yellow },
    { shape: cylinder(0.045, 0.1).translate(0.6, 0.28, 0), colour: colours.soot },
  ];
}

/** A flat runway with aeroplanes, and its tower to one side. */
function carrier(colours: SeaColours): Part[] {
  const runway = 0.38;
  const dashes = [-1.1, -0.65, -0.2, 0.25].map((x) => ({
    shape: box(0.26, 0.01, 0.05).translate(x, runway, 0.12),
    colour: colours.paper,
    painted: true,
  }));
  return [
    ...deckedHull([2.8, 0.3, 0.72], colours.steel, colours.steel),
    { shape: box(2.66, 0.08, 0.86).translate(-0.04, 0.3, 0), colour: colours.runway },
    ...dashes,
    ...mounted(-0.1, runway, cabin(colours, 0.56, 0.34, 0.22), -0.3),
    ...mounted(0.06, 0.72, radarMast(colours, 0.24), -0.3),
    ...portholes(colours.soot, [-0.45, -0.15, 0.15], 0.17, 0.67, 0.045),
    ...mounted(-0.26, 0.72, flagpole(colours, 0.42), -0.3),
    ...mounted(0.85, runway, aeroplane(colours), 0.08),
    ...mounted(-0.95, runway, aeroplane(colours), -0.16),
  ];
}

function aeroplane({ yellow, flag, glass }: SeaColours): Part[] {
  const body = cylinder(0.035, 0.46, 0.06).rotateZ(-Math.PI / 2);
  return [
    { shape: body.translate(-0.26, 0.07, 0), colour: yellow },
    { shape: sphere(0.05).translate(0.2, 0.07, 0), colour: flag, painted: true },
    { shape: sphere(0.045).translate(0.05, 0.125, 0), colour: glass, painted: true },
    { shape: box(0.08, 0.12, 0.02).translate(-0.24, 0.1, 0), colour: flag, painted: true },
    { shape: box(0.15, 0.02, 0.52).translate(0.04, 0.09, 0), colour: yellow },
    { shape: box(0.08, 0.02, 0.22).translate(-0.24, 0.09, 0), colour: yellow },
  ];
}

/** Long and narrow, with two funnels and a single gun at each end. */
function destroyer(colours: SeaColours): Part[] {
  const deck = 0.3;
  return [
    ...deckedHull([3.8, deck, 0.66], colours.steel, colours.paper),
    ...mounted(0.42, deck, cabin(colours, 0.6, 0.4, 0.42)),
    ...mounted(0.36, deck + 0.4, radarMast(colours, 0.42)),
    ...mounted(0.42, deck + 0.1, lifebuoys(colours, 0.42)),
    ...mounted(-0.44, deck, lifeboats(colours, 0.5)),
    ...portholes(colours.soot, [-0.6, -0.35, -0.1, 0.15, 0.4], 0.18, 0.62),
    { shape: box(1, 0.14, 0.36).translate(-0.44, deck, 0), colour: colours.steel },
    ...mounted(-0.2, deck + 0.14, funnel(colours, 0.13, 0.42, colours.glass)),
    ...mounted(-0.66, deck + 0.14, funnel(colours, 0.13, 0.36, colours.glass)),
    ...mounted(1.05, deck, turret(colours, 0.17, 1)),
    ...mounted(-1.3, deck, facingAft(turret(colours, 0.17, 1))),
  ];
}

/** A yellow tube, half under water, with a periscope. */
function submarine({ yellow, soot, glass, flag, runway }: SeaColours): Part[] {
  const radius = 0.34;
  const axis = 0.1;
  const alongKeel = -Math.PI / 2;
  const nose = sphere(radius).rotateZ(alongKeel).scale(1.5, 1, 1);
  const windows = [-0.45, -0.08, 0.29, 0.66];
  return [
    { shape: cylinder(radius, 1.6).rotateZ(alongKeel).translate(-0.7, axis, 0), colour: yellow },
    { shape: nose.translate(0.9, axis, 0), colour: flag },
    {
      shape: cylinder(0.08, 0.65, radius).rotateZ(alongKeel).translate(-1.35, axis, 0),
      colour: yellow,
    },
    { shape: box(0.22, 0.5, 0.04).translate(-1.28, 0, 0), colour: flag },
    { shape: box(0.22, 0.04, 0.66).translate(-1.28, axis, 0), colour: flag },
    { shape: cylinder(0.18, 0.36, 0.15).scale(1.7, 1, 1).translate(0.15, 0.38, 0), colour: yellow },
    { shape: cylinder(0.03, 0.34).translate(0.2, 0.74, 0), colour: runway, painted: true },
    { shape: box(0.18, 0.08, 0.08).translate(0.25, 1.04, 0), colour: soot },
    { shape: box(0.16, 0.03, 0.7).translate(0.17, 0.58, 0), colour: flag },
    { shape: cylinder(0.09, 0.05).translate(-0.45, axis + radius - 0.02, 0), colour: soot },
    ...portholes(soot, windows, axis + 0.12, 0.67, 0.09),
    ...portholes(glass, windows, axis + 0.12, 0.68, 0.065),
  ];
}

/** Broad, with a tall stepped tower and three triple turrets. */
function battleship(colours: SeaColours): Part[] {
  const deck = 0.34;
  const upper = deck + 0.2;
  return [
    ...deckedHull([4.8, deck, 0.9], colours.runway, colours.planks),
    { shape: box(2.1, 0.2, 0.58).translate(0, deck, 0), colour: colours.steel },
    ...mounted(0.1, upper, cabin(colours, 0.62, 0.3, 0.48)),
    ...mounted(0.1, upper + 0.3, cabin(colours, 0.36, 0.26, 0.32)),
    ...mounted(0.1, upper + 0.56, flagpole(colours, 0.42)),
    ...mounted(-0.62, upper, funnel(colours, 0.2, 0.46, colours.flag)),
    ...mounted(-0.62, deck, lifeboats(colours, 0.72)),
    ...mounted(0.1, deck + 0.1, lifebuoys(colours, 0.58)),
    ...mounted(-0.95, upper, radarMast(colours, 0.6)),
    ...portholes(colours.paper, [-0.75, -0.5, -0.25, 0, 0.25, 0.5], 0.21, 0.84),
    ...mounted(0.76, upper, turret(colours, 0.24, 3)),
    ...mounted(1.42, deck, turret(colours, 0.24, 3)),
    ...mounted(-1.5, deck, facingAft(turret(colours, 0.26, 3))),
  ];
}

// Fittings that several ships share. The bow points along +x, and one cell is one unit.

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
function deckedHull(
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

function facingAft(parts: Part[]): Part[] {
  for (const { shape } of parts) shape.rotateY(Math.PI);
  return parts;
}

/** A cabin with a band of windows all round. */
function cabin(colours: SeaColours, length: number, height: number, width: number): Part[] {
  const windows = box(length + 0.012, height * 0.28, width + 0.012).translate(0, height * 0.5, 0);
  return [
    { shape: box(length, height, width), colour: colours.paper },
    { shape: windows, colour: colours.glass, painted: true },
  ];
}

function funnel(colours: SeaColours, radius: number, height: number, band: string): Part[] {
  const stripe = cylinder(radius + 0.008, height * 0.3).translate(0, height * 0.55, 0);
  const mouth = cylinder(radius * 0.7, 0.01).translate(0, height, 0);
  return [
    { shape: cylinder(radius, height), colour: colours.paper },
    { shape: stripe, colour: band, painted: true },
    { shape: mouth, colour: colours.soot, painted: true },
  ];
}

/** Round windows at each x, on both sides of a wall that is `width` across there. */
function portholes(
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
function lifebuoys({ flag, paper }: SeaColours, width: number): Part[] {
  return [
    ...portholes(flag, [0], 0, width + 0.04, 0.075),
    ...portholes(paper, [0], 0, width + 0.05),
  ];
}

/** A pair, `apart` from each other. */
function lifeboats({ flag }: SeaColours, apart: number): Part[] {
  return [-1, 1].map((side) => ({
    shape: hull(0.36, 0.08, 0.13).translate(0, 0, (side * apart) / 2),
    colour: flag,
  }));
}

/** A mast with a yardarm and a radar dome. */
function radarMast({ runway, yellow }: SeaColours, height: number): Part[] {
  return [
    { shape: cylinder(0.02, height), colour: runway, painted: true },
    { shape: box(0.025, 0.025, 0.4).translate(0, height * 0.55, 0), colour: runway, painted: true },
    { shape: sphere(0.08).translate(0, height, 0), colour: yellow },
  ];
}

function turret(colours: SeaColours, radius: number, guns: number): Part[] {
  const barrels = Array.from({ length: guns }, (_, gun) => {
    const aside = (gun - (guns - 1) / 2) * radius * 0.55;
    const barrel = cylinder(0.03, radius * 2.4).rotateZ(-Math.PI * 0.42);
    return { shape: barrel.translate(0, 0.07, aside), colour: colours.soot, painted: true };
  });
  return [{ shape: cylinder(radius, 0.16, radius * 0.8), colour: colours.paper }, ...barrels];
}

function flagpole(colours: SeaColours, height: number): Part[] {
  const pennant = cylinder(0.11, 0.36, 0).scale(1, 1, 0.3);
  return [
    { shape: cylinder(0.02, height), colour: colours.runway, painted: true },
    { shape: pennant.rotateZ(Math.PI / 2).translate(0, height - 0.11, 0), colour: colours.flag },
  ];
}
