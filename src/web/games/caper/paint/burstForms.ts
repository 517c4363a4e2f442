/** How one piece of a burst looks as it ages. Each draws about the origin. */

import type { BlockName } from "../../../../games/caper/blocks.ts";
import { BLOCK_ART, drawFlame } from "./blockArt.ts";
import { CRAYONS, circle, drawAt, FULL_TURN, type Pen, shape, star, TILE } from "./pen.ts";

export interface Piece extends Pen {
  readonly colour: string;
  /** In points. */
  readonly size: number;
  /** The way it was thrown, in radians. */
  readonly heading: number;
  /** From 0 to 1. */
  readonly age: number;
  /** From 0 to 1, quickly at first. */
  readonly spread: number;
  /** From 1 to 0, slowly at first. */
  readonly fading: number;
}

const HALF = TILE / 2;
/** In radians over a life. */
const TUMBLE = 5;
/** In points. */
const PRIZE_RISE = 30;
const RUBBLE_FALL = 85;

/** The pieces of a rock, along its cracks, each with the way it drifts. */
const RUBBLE = [
  { outline: "M-20 -20H-3L1 -10L-5 -2L-20 3Z", drift: -1 },
  { outline: "M-3 -20H20V2L11 0L2 5L-5 -2L1 -10Z", drift: 0.8 },
  { outline: "M-20 3L-5 -2L2 5L-1 20H-20Z", drift: -0.5 },
  { outline: "M2 5L11 0L20 2V20H-1Z", drift: 0.6 },
];

/** A block that has left the sheet, drawn once more. */
function paintBlock(piece: Piece, name: BlockName): void {
  drawAt(piece, { x: -HALF, y: -HALF }, () => {
    BLOCK_ART[name].live?.({ ...piece, time: 0, liveliness: 0, press: 0 });
  });
}

/** Sets the context up for a shape 1 point in radius, which tumbles and shrinks. */
function tumble({ context, heading, age, size, fading }: Piece): void {
  context.rotate(heading + age * TUMBLE * Math.sign(Math.cos(heading)));
  context.scale(size * fading, size * fading);
}

function lift({ context, spread, age }: Piece): void {
  const swell = (1 + spread * 0.4) * (1 - age ** 4);
  context.translate(0, -PRIZE_RISE * spread);
  context.scale(swell, swell);
}

export const FORMS = {
  puff: (piece) => {
    const { size, spread, colour, fading } = piece;
    shape(piece, circle(0, 0, size * (0.5 + spread)), { fill: colour, opacity: 0.55 * fading });
  },
  drop: (piece) => shape(piece, circle(0, 0, piece.size * piece.fading), { fill: piece.colour }),
  sparkle: (piece) => {
    const style = { fill: piece.colour, stroke: CRAYONS.earth, width: 0.7 };
    shape(piece, star(0, 0, piece.size * piece.fading), style);
  },
  shard: (piece) => {
    tumble(piece);
    const style = { fill: piece.colour, stroke: piece.palette.ink, width: 0.22 };
    shape(piece, "M-1 -0.5L0.3 -1L1 0.3L-0.4 0.9Z", style);
  },
  flake: (piece) => {
    tumble(piece);
    const spokes = "M0 -1V1M-0.87 -0.5L0.87 0.5M-0.87 0.5L0.87 -0.5";
    shape(piece, spokes, { stroke: piece.colour, width: 0.36 });
  },
  blade: (piece) => {
    tumble(piece);
    shape(piece, "M-1 0Q0 -0.7 1 0", { stroke: piece.colour, width: 0.45 });
  },
  flame: (piece) => {
    const { context, size, fading, heading, age } = piece;
    context.rotate(Math.sin(heading + age * 14) * 0.2);
    context.scale((size * fading) / 7, (size * fading) / 7);
    drawFlame(piece, piece.colour);
  },
  ring: (piece) => {
    const { size, spread, colour, age } = piece;
    shape(piece, circle(0, 0, size * spread), { stroke: colour, width: 4, opacity: 1 - age });
  },
  chevrons: (piece) => {
    const { size, colour, fading, spread } = piece;
    const chevron = (step: number): string =>
      `M${-size} ${-step * size * spread}l${size} ${-size / 2}l${size} ${size / 2}`;
    shape(piece, [0, 1, 2].map(chevron).join(""), { stroke: colour, width: 3.5, opacity: fading });
  },
  blast: (piece) => {
    const { size, spread, colour, fading } = piece;
    shape(piece, star(0, 0, size * spread, 9), {
      fill: colour,
      stroke: CRAYONS.iron,
      opacity: fading,
    });
  },
  rubble: (piece) => {
    const { context, age, spread } = piece;
    context.globalAlpha *= 1 - age ** 4;
    for (const { outline, drift } of RUBBLE) {
      const fall = RUBBLE_FALL * age ** 2 * (1.6 - Math.abs(drift));
      drawAt(piece, { x: drift * 12 * spread, y: fall }, () => {
        context.rotate(drift * age * 1.2);
        context.scale(1 - age * 0.3, 1 - age * 0.3);
        context.clip(new Path2D(outline));
        paintBlock(piece, "rock");
        shape(piece, outline, { stroke: piece.palette.ink, width: 2.4 });
      });
    }
  },
  gem: (piece) => {
    lift(piece);
    piece.context.scale(Math.cos(piece.spread * FULL_TURN), 1);
    paintBlock(piece, "gem");
  },
  key: (piece) => {
    lift(piece);
    piece.context.rotate(piece.spread * FULL_TURN);
    paintBlock(piece, "key");
  },
  /** Two leaves that swing back on their hinges. */
  door: (piece) => {
    const { context, spread, age } = piece;
    context.globalAlpha *= 1 - age ** 3;
    for (const side of [-1, 1]) {
      drawAt(piece, { x: side * HALF, y: 0 }, () => {
        context.transform(1 - 0.85 * spread, -side * 0.25 * spread, 0, 1, 0, 0);
        context.translate(-side * HALF, 0);
        context.clip(new Path2D(`M0 ${-HALF}h${side * HALF}v${TILE}H0Z`));
        paintBlock(piece, "door");
      });
    }
  },
} satisfies Record<string, (piece: Piece) => void>;

export type FormName = keyof typeof FORMS;
