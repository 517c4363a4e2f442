/** How each kind of block looks: one entry a kind. Each draws from 0 to 40 each way. */

import type { RoughCanvas } from "roughjs/bin/canvas.js";
import type { Options } from "roughjs/bin/core.js";
import type { Random } from "../../../../core/game.ts";
import type { BlockName } from "../../../../games/caper/blocks.ts";
import { blend, CRAYONS, circle, drawAt, type Pen, polyline, shape, star, TILE } from "./pen.ts";

const HALF = TILE / 2;
const SHADED_BRICKS = 0.3;
const COIL_TURNS = 6;
const SMOKE_PUFFS = 3;

const OOZE = {
  left: "M4 1H0q-5 7 -1 12q-5 8 0 13q-5 10 1 14q8 -4 4 -13q5 -7 0 -13q4 -7 0 -13Z",
  right: "M36 1H40q5 7 1 12q5 8 0 13q5 10 -1 14q-8 -4 -4 -13q-5 -7 0 -13q-4 -7 0 -13Z",
};
const FLAME = "M0 2C-6 1 -4 -5 0 -12C3 -6 7 0 0 2Z";

/** How far a fully pressed spring sinks, in points. */
export const SPRING_TRAVEL = 15;

function drawBricks(tile: StillTile): void {
  const { palette, random, rough } = tile;
  const mortar = blend(palette.card, palette.softInk, 0.45);

  for (const top of [0, HALF]) {
    if (random() > SHADED_BRICKS) continue;
    const hatching = { fill: mortar, stroke: "none", hachureGap: 3.6, fillWeight: 0.7 };
    const [left, width] = top === 0 ? [2, TILE - 4] : [2, HALF - 4];
    rough.rectangle(left, top + 2, width, HALF - 4, handDrawn(tile, hatching));
  }

  scribble(tile, [0, HALF, TILE, HALF], mortar, 0.8);
  scribble(tile, [HALF, HALF, HALF, TILE], mortar, 0.8);
  if (tile.joins(0, -1)) scribble(tile, [0, 0, TILE, 0], mortar, 0.8);
  if (tile.joins(-1, 0)) scribble(tile, [0, 0, 0, HALF], mortar, 0.8);
}

function drawGrass(tile: StillTile): void {
  const { palette, random } = tile;
  const fringe = [35, 25, 15, 5].map((x) => `Q${x} ${7 + random() * 6} ${x - 5} 4`).join("");
  shape(tile, `M0 0H40V4${fringe}Z`, { fill: blend(palette.card, palette.green, 0.7) });

  if (random() < 0.5) return;
  const root = 7 + random() * 26;
  const tuft = `M${root - 2} 0q0 -3 -3 -5M${root} 0q1 -4 0 -7M${root + 2} 0q1 -3 4 -4`;
  shape(tile, tuft, { stroke: palette.green, width: 1.3 });
}

function drawSpring(tile: LiveTile): void {
  const { palette } = tile;
  const top = tile.press * SPRING_TRAVEL;
  const coil = Array.from({ length: COIL_TURNS + 1 }, (_, turn) => ({
    x: turn % 2 === 0 ? 9 : 31,
    y: top + 8 + ((27 - top) * turn) / COIL_TURNS,
  }));
  shape(tile, polyline(coil), { stroke: palette.violet, width: 3.4 });
  shape(tile, polyline(coil), { stroke: palette.card, width: 0.8, opacity: 0.7 });
  shape(tile, "M3 40v-3q0 -2 2 -2h30q2 0 2 2v3Z", { fill: palette.softInk, stroke: palette.ink });

  drawAt(tile, { x: 0, y: top }, () => {
    const pad = "M3 0h34q3 0 3 3v3q0 3 -3 3h-34q-3 0 -3 -3v-3q0 -3 3 -3Z";
    shape(tile, pad, { fill: CRAYONS.spark, stroke: palette.ink, width: 1.8 });
    shape(tile, "M6 6.5l4 -4l4 4M16 6.5l4 -4l4 4M26 6.5l4 -4l4 4", {
      stroke: CRAYONS.iron,
      width: 1.3,
    });
  });
}

function drawBomb(tile: StillTile): void {
  const { palette } = tile;
  outline(tile, palette.red, 1.3);
  shape(tile, "M25 15q1 -6 6 -4", { stroke: CRAYONS.earth, width: 2 });
  shape(tile, "M20 14l3 -3l6 5l-2 4Z", { fill: palette.softInk, stroke: palette.ink, width: 1.2 });
  shape(tile, circle(18, 25, 12), { fill: CRAYONS.iron, stroke: palette.ink });
  shape(tile, "M9.5 23q1 -5 6 -6.5", { stroke: CRAYONS.white, width: 1.8, opacity: 0.75 });

  const scowl = "M13 24.5l4.5 2.2q-3.8 2.6 -4.5 -2.2M25 24.5l-4.5 2.2q3.8 2.6 4.5 -2.2";
  shape(tile, scowl, { fill: CRAYONS.white });
}

/** A flame with a yellow heart. It leaves the context scaled. */
export function drawFlame(pen: Pen, fill: string): void {
  shape(pen, FLAME, { fill });
  pen.context.scale(0.55, 0.55);
  shape(pen, FLAME, { fill: CRAYONS.spark });
}

function drawBurningFuse(tile: LiveTile): void {
  const { time, liveliness } = tile;
  for (let puff = 0; puff < SMOKE_PUFFS; puff++) {
    const age = (time * 0.55 + puff / SMOKE_PUFFS) % 1;
    const cloud = circle(32 + Math.sin(age * 6 + puff) * 3, 2 - age * 24, 1.5 + age * 4.5);
    shape(tile, cloud, { fill: CRAYONS.smoke, opacity: (1 - age) * 0.4 * liveliness });
  }

  drawAt(tile, { x: 32, y: 11 }, () => {
    tile.context.transform(1, 0, Math.sin(time * 9) / 6, 1 + Math.sin(time * 17) / 6, 0, 0);
    drawFlame(tile, CRAYONS.fire);
  });
}

function drawRock(tile: LiveTile): void {
  const { card, ink } = tile.palette;
  const boulder = "M5 1L33 0.5L39 6L39.5 32L34 39L7 39.5L1 33L0.5 7Z";
  const strain = Math.abs(tile.press);
  tile.context.translate(Math.sin(tile.time * 60) * strain * 1.4 * tile.liveliness, 0);
  shape(tile, boulder, { fill: blend(card, CRAYONS.earth, 0.55), stroke: ink, width: 1.8 });
  shape(tile, "M17 1l4 9l-6 8l7 7l-3 14M15 18l-9 3M22 25l9 -5l8 2M21 10l7 -1", {
    stroke: ink,
    width: 1.6 + strain * 2,
  });
  shape(tile, "M7 9l3 -3M28 33l4 -3M8 31l2 1", { stroke: CRAYONS.earth });
}

function drawIce(tile: StillTile): void {
  const shine = 6 + tile.random() * 10;
  const glints = `M${shine} 26l11 -11M${shine + 3} 33l17 -17`;
  const edge = blend(CRAYONS.frost, tile.palette.blue, 0.4);
  shape(tile, glints, { stroke: edge, width: 5, opacity: 0.9 });
  shape(tile, glints, { stroke: CRAYONS.white, width: 1.8 });
  if (tile.facesAir(0, -1))
    shape(tile, "M0 0H40V4l-5 5l-4 -5l-8 1l-3 7l-4 -7l-8 -1l-3 4l-5 -4Z", { fill: CRAYONS.white });
  outline(tile, tile.palette.blue);

  if (!tile.facesAir(0, 1)) return;
  const icicles = `M${shine - 3} 39l3 7l3 -7M${shine + 13} 39l2.5 5l2.5 -5`;
  shape(tile, icicles, { fill: CRAYONS.frost, stroke: tile.palette.blue, width: 1 });
}

function drawGlue(tile: StillTile): void {
  const { random } = tile;
  for (const [x, y, radius] of [
    [16, 11, 4.5],
    [26, 21, 3],
    [17, 30, 3.8],
  ]) {
    const bubble = circle(x + random() * 3, y, radius + random());
    shape(tile, bubble, { fill: tile.palette.card, stroke: CRAYONS.slime, width: 2.2 });
  }
  outline(tile, tile.palette.ink);

  const ooze = { fill: CRAYONS.slime, stroke: tile.palette.ink, width: 1 };
  if (tile.facesAir(-1, 0)) shape(tile, OOZE.left, ooze);
  if (tile.facesAir(1, 0)) shape(tile, OOZE.right, ooze);
}

/** Things to be taken bob and twinkle. */
function floating(draw: (tile: LiveTile) => void): BlockArt {
  return {
    live: (tile) => {
      drawAt(tile, { x: 0, y: Math.sin(tile.time * 3) * 2 * tile.liveliness }, () => draw(tile));
      shape(tile, star(33, 8, 4.5 + Math.sin(tile.time * 5) * 2), { fill: CRAYONS.spark });
    },
  };
}

function drawGem(tile: LiveTile): void {
  shape(tile, "M13 10H27L33 18L20 33L7 18Z", { fill: CRAYONS.jade, stroke: tile.palette.ink });
  const facets = "M9 18H31M15 18L20 31L25 18L20 11Z";
  shape(tile, facets, { stroke: CRAYONS.white, width: 1, opacity: 0.85 });
}

function drawKey(tile: LiveTile): void {
  const key = "M18 18H36V28H32V23H29V27H25V23H18A8 8 0 1 1 18 18Z";
  shape(tile, key, { fill: CRAYONS.spark, stroke: CRAYONS.iron });
  shape(tile, circle(9.5, 20.5, 2.6), {
    fill: tile.palette.card,
    stroke: CRAYONS.iron,
    width: 1.2,
  });
}

function drawDoor(tile: LiveTile): void {
  const { card, ink, violet } = tile.palette;
  shape(tile, "M1 1H39V39H1Z", { fill: blend(card, violet, 0.4), stroke: ink, width: 1.8 });
  shape(tile, "M10 2V38M20 2V38M30 2V38", { stroke: violet, width: 1.1 });
  shape(tile, circle(HALF, HALF, 9), { fill: CRAYONS.spark, stroke: ink });
  shape(tile, "M17.5 26l1.3 -6a3 3 0 1 1 2.4 0l1.3 6Z", { fill: CRAYONS.iron });
}

export const BLOCK_ART: Readonly<Record<BlockName, BlockArt>> = {
  empty: {},
  stone: {
    wash: ({ palette }) => [palette.softInk, 0.2],
    still: (tile) => {
      drawBricks(tile);
      if (tile.facesAir(0, -1)) drawGrass(tile);
      outline(tile, tile.palette.ink);
    },
  },
  rock: { live: drawRock },
  ice: { wash: () => [CRAYONS.frost, 0.42], still: drawIce },
  spring: { live: drawSpring },
  glue: { wash: () => [CRAYONS.slime, 0.3], still: drawGlue },
  bomb: { wash: ({ palette }) => [palette.red, 0.2], still: drawBomb, live: drawBurningFuse },
  gem: floating(drawGem),
  key: floating(drawKey),
  door: { live: drawDoor },
};

// What the drawing of one block is given.

export interface StillTile extends Pen {
  readonly rough: RoughCanvas;
  /** Seeded by the cell, so that a block wobbles the same way each time it is drawn. */
  readonly random: Random;
  /** Whether the neighbour that way is of the same kind, or beyond the sheet. */
  joins(across: number, down: number): boolean;
  /** Whether the neighbour that way is empty, or may come to be. */
  facesAir(across: number, down: number): boolean;
}

interface LiveTile extends Pen {
  /** In seconds, and different in each cell. It stops when the player is idle. */
  readonly time: number;
  /** Falls from 1 to 0 as ambient motion settles. */
  readonly liveliness: number;
  /** How hard the Traço presses the block, from 0 to 1. Below 0 the block is springing back. */
  readonly press: number;
}

export interface BlockArt {
  /** The colour behind it, and how much of that to mix into the paper. */
  readonly wash?: (pen: Pen) => readonly [colour: string, share: number];
  /** Drawn once and kept. */
  readonly still?: (tile: StillTile) => void;
  /** Drawn in every frame: what moves, and all of a block that play can remove. */
  readonly live?: (tile: LiveTile) => void;
}

type Ends = readonly [x1: number, y1: number, x2: number, y2: number];

const SEED_RANGE = 0x7fff_ffff;

function handDrawn({ random }: StillTile, options: Options): Options {
  return { seed: 1 + Math.floor(random() * SEED_RANGE), roughness: 0.8, ...options };
}

function scribble(tile: StillTile, ends: Ends, stroke: string, strokeWidth: number): void {
  const options = { stroke, strokeWidth, preserveVertices: true, bowing: 1.6 };
  tile.rough.line(...ends, handDrawn(tile, options));
}

/** Outlines only the sides that face another kind, so that equal neighbours look like one shape. */
function outline(tile: StillTile, colour: string, width = 1.7): void {
  if (!tile.joins(0, -1)) scribble(tile, [0, 0, TILE, 0], colour, width);
  if (!tile.joins(0, 1)) scribble(tile, [0, TILE, TILE, TILE], colour, width);
  if (!tile.joins(-1, 0)) scribble(tile, [0, 0, 0, TILE], colour, width);
  if (!tile.joins(1, 0)) scribble(tile, [TILE, 0, TILE, TILE], colour, width);
}
