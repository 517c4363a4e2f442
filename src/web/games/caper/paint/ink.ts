/** The Traço's ink: its colour, its width, and the pattern that a line of it has. */
import type { Point } from "../../../kit/input/pointer.ts";
import { INKS, type Look } from "../traco/look.ts";
import { spacedEvenly } from "../traco/stroke.ts";
import { blend, circle, drawAt, isChalkboard, type Pen, polyline, shape, star } from "./pen.ts";

/** In points. */
const WIDTHS: Readonly<Record<Look["thickness"], number>> = {
  fine: 4,
  medium: 6.2,
  thick: 8.5,
  marker: 11.5,
};
/** A winding stroke at full width would overlap itself and lose its shape. */
const WINDING_WIDTH = 0.58;
const HALO = 2.4;
const HAIRS = 13;
const HAIR_LENGTH = 2.8;

const RAINBOW = ["violet", "blue", "green", "gold", "orange", "red"] as const;

export function colourOf(pen: Pen, ink: Look["colour"]): string {
  return INKS[ink][isChalkboard(pen) ? "chalkboard" : "paper"];
}

export function widthOf(look: Look): number {
  const isWinding = look.shape !== "classic" && look.shape !== "bow";
  return WIDTHS[look.thickness] * (isWinding ? WINDING_WIDTH : 1);
}

type Pattern = (pen: Pen, line: readonly Point[], width: number, ink: string) => void;

const PATTERNS: Readonly<Record<Look["pattern"], Pattern | null>> = {
  solid: null,
  stripes: ({ context, palette }, line, width) => {
    context.setLineDash([1.7, 2.8]);
    context.lineCap = "butt";
    context.lineWidth = width * 0.82;
    context.strokeStyle = palette.card;
    context.stroke(polyline(line));
  },
  dots: (pen, line, width) => {
    pen.context.setLineDash([0, 2 + width * 0.4]);
    shape(pen, polyline(line), { stroke: pen.palette.card, width: width * 0.42 });
  },
  hollow: (pen, line, width) => {
    shape(pen, polyline(line), { stroke: pen.palette.card, width: width * 0.55 });
  },
  furry: (pen, line, width, ink) => {
    const roots = spacedEvenly(line, HAIRS);
    const hairs = roots.slice(1).map(({ x, y }, index) => {
      const along = Math.atan2(y - roots[index].y, x - roots[index].x);
      const angle = along + Math.PI / 2 + (index % 2 === 0 ? 0.25 : -0.25);
      const reach = width / 2 + HAIR_LENGTH;
      const [across, down] = [Math.cos(angle) * reach, Math.sin(angle) * reach];
      return `M${roots[index].x - across} ${roots[index].y - down}l${2 * across} ${2 * down}`;
    });
    shape(pen, hairs.join(""), { stroke: ink, width: 1.1 });
  },
  rainbow: (pen, line, width) => {
    const pointsToABand = 8;
    const points = spacedEvenly(line, RAINBOW.length * pointsToABand + 1);
    for (const [band, ink] of [...RAINBOW.entries()].reverse()) {
      const piece = points.slice(band * pointsToABand, (band + 1) * pointsToABand + 1);
      shape(pen, polyline(piece), { stroke: colourOf(pen, ink), width: width * 0.76 });
    }
  },
};

/** A line of two points or more, with a pale edge that makes it visible on any background. */
export function paintInk(pen: Pen, line: readonly Point[], width: number, look: Look): void {
  const ink = colourOf(pen, look.colour);
  const path = polyline(line);
  shape(pen, path, { stroke: pen.palette.card, width: width + HALO, opacity: 0.8 });
  shape(pen, path, { stroke: ink, width });

  pen.context.save();
  PATTERNS[look.pattern]?.(pen, line, width, ink);
  pen.context.restore();
}

// The trails that the player can choose for the Traço. Lengths are in points.

const TICKS_BETWEEN_STAMPS = 4;
const STAMP_SCATTER = 2.5;
const RAINBOW_BAND = 1.7;
const HEART = "M0 4.5C-8 -1 -3.5 -7 0 -2.5C3.5 -7 8 -1 0 4.5Z";

/** One tick of the flight. Its `freshness` falls from 1 to 0 as the Traço leaves it behind. */
interface Step {
  readonly from: Point;
  readonly to: Point;
  readonly tick: number;
  readonly freshness: number;
}

type TrailStyle = (pen: Pen, step: Step, look: Look) => void;

function stamped(stamp: (pen: Pen, ink: string) => void): TrailStyle {
  return (pen, { from, tick, freshness }, look) => {
    if (tick % TICKS_BETWEEN_STAMPS !== 0) return;
    drawAt(pen, { x: from.x, y: from.y + Math.sin(tick) * STAMP_SCATTER }, () => {
      pen.context.scale(Math.sqrt(freshness), Math.sqrt(freshness));
      pen.context.rotate(Math.sin(tick * 2) / 2);
      stamp(pen, colourOf(pen, look.colour));
    });
  };
}

const TRAIL_STYLES: Readonly<Record<Look["trail"], TrailStyle | null>> = {
  ink: (pen, { from, to, freshness }, look) => {
    // Opaque, or the ink would be darker where two steps overlap.
    const stroke = blend(pen.palette.card, colourOf(pen, look.colour), 0.55 * freshness);
    shape(pen, polyline([from, to]), { stroke, width: widthOf(look) * 0.7 * freshness });
  },
  bubbles: stamped((pen, ink) => shape(pen, circle(0, 0, 4), { stroke: ink, width: 1.3 })),
  stars: stamped((pen) => shape(pen, star(0, 0, 6, 5), { fill: colourOf(pen, "gold") })),
  hearts: stamped((pen) => shape(pen, HEART, { fill: colourOf(pen, "pink") })),
  rainbow: (pen, { from, to, freshness }) => {
    const width = RAINBOW_BAND * Math.sqrt(freshness);
    const across = Math.atan2(to.y - from.y, to.x - from.x) - Math.PI / 2;
    for (const [band, ink] of RAINBOW.entries()) {
      const offset = (band - (RAINBOW.length - 1) / 2) * width;
      drawAt(pen, { x: Math.cos(across) * offset, y: Math.sin(across) * offset }, () => {
        shape(pen, polyline([from, to]), { stroke: colourOf(pen, ink), width });
      });
    }
  },
  none: null,
};

/** Paints along the last `wet` ticks of `path`. */
export function paintTrailStyle(pen: Pen, path: readonly Point[], wet: number, look: Look): void {
  for (let age = Math.min(Math.floor(wet), path.length - 1); age > 0; age--) {
    const tick = path.length - age - 1;
    const step = { from: path[tick], to: path[tick + 1], tick, freshness: 1 - age / (wet + 1) };
    TRAIL_STYLES[look.trail]?.(pen, step, look);
  }
}
