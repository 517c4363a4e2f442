/** The snake from the neck down: one outline, a tapering tail, and a lump for each gulp. */
import type { Place } from "./layout.ts";
import { addDisc, CRAYONS, fill, OUTLINE, type Pen, posed, stroke } from "./pen.ts";
import type { Spine } from "./spine.ts";

/** Radii and lengths, in cells. */
const GIRTH = 0.35;
const TAIL_TIP = 0.1;
/** The tail reaches this far past the centre of its cell. */
const TAIL_REACH = 0.35;
const TAPER = 2.6;
/** A short snake keeps this much of its full girth behind the head. */
const NECK = 0.8;
const LUMP = 0.14;
const LUMP_REACH = 0.85;
const LINE_SPACING = 1 / 5;
const DISC_SPACING = 1 / 16;
/** The paler stripe down the back, as a share of the girth. */
const BACK_SHARE = 0.55;
const FIRST_MARKING = 1;

const DIAMOND = new Path2D("M.8 0 0 .62-.8 0 0-.62Z");
const DIAMOND_HEART = new Path2D("M.32 0 0 .25-.32 0 0-.25Z");

interface Ring {
  readonly centre: Place;
  readonly radius: number;
}

/** `lumps` are the distances from the head of the apples on their way down. */
export function paintBody(pen: Pen, spine: Spine, lumps: readonly number[]): void {
  const length = spine.length + TAIL_REACH;
  const taperStart = Math.max(NECK, length - TAPER);

  function radiusAt(distance: number): number {
    const tapered = Math.max(0, distance - taperStart) / (length - taperStart);
    const nearest = Math.min(LUMP_REACH, ...lumps.map((lump) => Math.abs(lump - distance)));
    const swelling = (1 + Math.cos((nearest / LUMP_REACH) * Math.PI)) / 2;
    return GIRTH - (GIRTH - TAIL_TIP) * tapered ** 2 + LUMP * swelling * (1 - tapered);
  }

  // Most of a long snake is one cheap stroke. Only where the girth varies is it built from discs.
  const trunk = lineThrough(spaced(0, taperStart, LINE_SPACING).map((along) => spine.at(along)));
  const rings: Ring[] = [
    ...spaced(taperStart, length, DISC_SPACING),
    ...lumps.flatMap((lump) => spaced(lump - LUMP_REACH, lump + LUMP_REACH, DISC_SPACING)),
  ]
    .filter((distance) => distance >= 0 && distance <= length)
    .map((distance) => ({ centre: placeAt(spine, distance), radius: radiusAt(distance) }));

  function paintLayer(colour: string, resize: (radius: number) => number): void {
    const discs = new Path2D();
    for (const { centre, radius } of rings) addDisc(discs, centre, resize(radius));
    stroke(pen, trunk, colour, 2 * resize(GIRTH));
    fill(pen, discs, colour);
  }

  paintLayer(pen.palette.ink, (radius) => radius + OUTLINE);
  paintLayer(CRAYONS.skin, (radius) => radius);
  paintLayer(CRAYONS.back, (radius) => radius * BACK_SHARE);

  for (let distance = FIRST_MARKING; distance < spine.length - TAIL_TIP; distance++) {
    const pose = { ...spine.at(distance), angle: spine.headingAt(distance) };
    posed(pen, { ...pose, scale: radiusAt(distance) }, () => {
      fill(pen, DIAMOND, CRAYONS.markings);
      fill(pen, DIAMOND_HEART, CRAYONS.spots);
    });
  }
}

/** Leaves out the places inside a straight stretch, since each would cost a join. */
function lineThrough(places: readonly Place[]): Path2D {
  const line = new Path2D();
  for (const [index, { x, y }] of places.entries()) {
    const before = places[index - 1];
    const after = places[index + 1];
    const isStraight = before && after && (before.x === after.x || before.y === after.y);
    if (!isStraight) line.lineTo(x, y);
  }
  return line;
}

/** Past the spine's end the tail carries straight on, and so swings out at a corner. */
function placeAt(spine: Spine, distance: number): Place {
  const { x, y } = spine.at(distance);
  const beyond = Math.max(0, distance - spine.length);
  const heading = spine.headingAt(spine.length);
  return { x: x - Math.cos(heading) * beyond, y: y - Math.sin(heading) * beyond };
}

/** From `first` to `last`, both included, at most `gap` apart. */
function spaced(first: number, last: number, gap: number): number[] {
  const count = Math.ceil((last - first) / gap) + 1;
  return Array.from({ length: count }, (_, index) => Math.min(first + index * gap, last));
}
