/** What the drawing of one block is given. It draws from 0 to 40 each way. */
import type { RoughCanvas } from "roughjs/bin/canvas.js";
import type { Options } from "roughjs/bin/core.js";
import type { Random } from "../../../../core/game.ts";
import { type Pen, TILE } from "./pen.ts";

export interface StillTile extends Pen {
  readonly rough: RoughCanvas;
  /** Seeded by the cell, so that a block wobbles the same way each time it is drawn. */
  readonly random: Random;
  /** Whether the neighbour that way is of the same kind, or beyond the sheet. */
  joins(across: number, down: number): boolean;
  /** Whether the neighbour that way is empty, or may come to be. */
  facesAir(across: number, down: number): boolean;
}

export interface LiveTile extends Pen {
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

export function handDrawn({ random }: StillTile, options: Options): Options {
  return { seed: 1 + Math.floor(random() * SEED_RANGE), roughness: 0.8, ...options };
}

export function scribble(tile: StillTile, ends: Ends, stroke: string, strokeWidth: number): void {
  const options = { stroke, strokeWidth, preserveVertices: true, bowing: 1.6 };
  tile.rough.line(...ends, handDrawn(tile, options));
}

/** Outlines only the sides that face another kind, so that equal neighbours look like one shape. */
export function outline(tile: StillTile, colour: string, width = 1.7): void {
  if (!tile.joins(0, -1)) scribble(tile, [0, 0, TILE, 0], colour, width);
  if (!tile.joins(0, 1)) scribble(tile, [0, TILE, TILE, TILE], colour, width);
  if (!tile.joins(-1, 0)) scribble(tile, [0, 0, 0, TILE], colour, width);
  if (!tile.joins(1, 0)) scribble(tile, [TILE, 0, TILE, TILE], colour, width);
}
