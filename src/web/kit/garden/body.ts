/** A body from the neck down: one outline, a tapering tail, and a lump for each apple eaten. */
import { PATTERNS, type Pattern } from "./coats.ts";
import type { Place } from "./layout.ts";
import { addDisc, fill, OUTLINE, type Pen, stroke } from "./pen.ts";
import type { Spine } from "./spine.ts";
import { BACK_SHARE, BODY_RADIUS, MOVING_PARTS, type Trunk } from "./trunk.ts";
import { copiesOf, lineThrough } from "./wrapping.ts";

/** Radii and lengths, in cells. */
const TAIL_TIP = 0.1;
/** The tail reaches this far past the centre of its cell. */
const TAIL_REACH = 0.35;
const TAPER = 2.6;
/** A short body keeps this much of its full width behind the head. */
const NECK = 0.8;
const LUMP = 0.14;
const LUMP_REACH = 0.85;
const DISC_SPACING = 1 / 10;
/** Markings shrink to nothing down a long body, because hundreds of them would hide the head. */
const MARKINGS = { last: 70, fadeOver: 30 };

const RAINBOW = ["#ff6b6b", "#ffa94d", "#ffe066", "#69db7c", "#4dabf7", "#b197fc"];
const RAINBOW_REPEATS = 2;

export interface BodyParts {
  readonly spine: Spine;
  readonly trunk: Trunk;
  /** The distances from the head of the apples on their way down. */
  readonly lumps: readonly number[];
  /** The share of the body, from the head back, that wears the colours of a win. */
  readonly rainbow: number;
  /** By default, diamonds. */
  readonly pattern?: Pattern;
}

export function paintBody(pen: Pen, parts: BodyParts): void {
  const { spine, trunk, lumps } = parts;
  const length = spine.length + TAIL_REACH;
  const taperStart = taperStartOf(spine);

  // The neck and the start of the tail are lines. Where the width varies, discs are drawn.
  // The tail's line starts a cell early, because in mid-step it is up to a cell behind.
  const moving = [
    [0, MOVING_PARTS.front],
    [spine.length - MOVING_PARTS.back - 1, taperStart],
    ...lumps.map((lump) => [lump - LUMP_REACH, lump + LUMP_REACH]),
  ];
  const rings = [
    ...spaced(taperStart, length),
    ...lumps.flatMap((lump) => spaced(lump - LUMP_REACH, lump + LUMP_REACH)),
  ]
    .filter((distance) => distance >= 0 && distance <= length)
    .flatMap((distance) => {
      const radius = radiusAt(parts, distance);
      return copiesOf(spine.setup, placeAt(spine, distance)).map((centre) => ({ centre, radius }));
    });

  /** `reach` carries the stripe on over the rounded ends of the skin, to meet the trunk's. */
  function paintLayer(colour: string, reach: number, resize: (radius: number) => number): void {
    for (const [from, to] of moving) {
      const [first, last] = [Math.max(0, from - reach), Math.min(taperStart, to + reach)];
      if (first >= last) continue;
      const line = lineThrough(spine.setup, spine.between(first, last));
      stroke(pen, line, colour, 2 * resize(BODY_RADIUS));
    }

    const discs = new Path2D();
    for (const { centre, radius } of rings) addDisc(discs, centre, resize(radius));
    fill(pen, discs, colour);
  }

  paintLayer(pen.palette.ink, 0, (radius) => radius + OUTLINE);
  trunk.paint(pen);
  paintLayer(trunk.colours.skin, 0, (radius) => radius);
  paintLayer(trunk.colours.back, BODY_RADIUS, (radius) => radius * BACK_SHARE);
  paintRainbow(pen, parts);
  paintMarkings(pen, parts);
}

function taperStartOf(spine: Spine): number {
  return Math.max(NECK, spine.length + TAIL_REACH - TAPER);
}

function radiusAt({ spine, lumps }: BodyParts, distance: number): number {
  const taperStart = taperStartOf(spine);
  const tapered = Math.max(0, distance - taperStart) / (spine.length + TAIL_REACH - taperStart);

  let nearest = LUMP_REACH;
  for (const lump of lumps) nearest = Math.min(nearest, Math.abs(lump - distance));
  const swelling = (1 + Math.cos((nearest / LUMP_REACH) * Math.PI)) / 2;
  return BODY_RADIUS - (BODY_RADIUS - TAIL_TIP) * tapered ** 2 + LUMP * swelling * (1 - tapered);
}

function paintRainbow(pen: Pen, { spine, rainbow }: BodyParts): void {
  const band = taperStartOf(spine) / (RAINBOW.length * RAINBOW_REPEATS);
  const reached = taperStartOf(spine) * rainbow;
  for (let index = 0; index * band < reached; index++) {
    const places = spine.between(index * band, Math.min((index + 1) * band, reached));
    stroke(pen, lineThrough(spine.setup, places), RAINBOW[index % RAINBOW.length], 2 * BODY_RADIUS);
  }
}

function paintMarkings(pen: Pen, parts: BodyParts): void {
  const { spine, pattern = PATTERNS.diamonds } = parts;
  const [marking, heart] = [new Path2D(pattern.marking), new Path2D(pattern.heart)];
  const [markings, hearts] = [new Path2D(), new Path2D()];

  const last = Math.min(MARKINGS.last, spine.length - TAIL_TIP);
  for (let distance = pattern.spacing; distance < last; distance += pattern.spacing) {
    const share = Math.min(1, (MARKINGS.last - distance) / MARKINGS.fadeOver);
    const radius = radiusAt(parts, distance) * share;
    const heading = spine.headingAt(distance);
    const forward = { x: Math.cos(heading) * radius, y: Math.sin(heading) * radius };
    for (const { x, y } of copiesOf(spine.setup, spine.at(distance))) {
      const pose = { a: forward.x, b: forward.y, c: -forward.y, d: forward.x, e: x, f: y };
      markings.addPath(marking, pose);
      hearts.addPath(heart, pose);
    }
  }

  fill(pen, markings, parts.trunk.colours.markings);
  fill(pen, hearts, parts.trunk.colours.spots);
}

/** Past the spine's end the tail carries straight on, and so swings out at a corner. */
function placeAt(spine: Spine, distance: number): Place {
  const { x, y } = spine.at(distance);
  const beyond = Math.max(0, distance - spine.length);
  const heading = spine.headingAt(spine.length);
  return { x: x - Math.cos(heading) * beyond, y: y - Math.sin(heading) * beyond };
}

/** The distances of the discs from `first` to `last`, both included. */
function spaced(first: number, last: number): number[] {
  const count = Math.ceil((last - first) / DISC_SPACING) + 1;
  return Array.from({ length: count }, (_, index) => Math.min(first + index * DISC_SPACING, last));
}
