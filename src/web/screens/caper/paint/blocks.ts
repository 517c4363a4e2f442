/** The blocks layer, in a still part that is kept and a live part that is drawn every frame. */
import rough from "roughjs";
import { createRandom } from "../../../../core/random.ts";
import { BLOCK_NAMES } from "../../../../games/caper/blocks.ts";
import { cellAt, columnOf, isOnSheet, rowOf } from "../../../../games/caper/level.ts";
import { BLOCK_ART } from "./blockArt.ts";
import {
  blend,
  drawAt,
  type Pen,
  type Point,
  SHEET_HEIGHT,
  SHEET_WIDTH,
  shape,
  TILE,
} from "./pen.ts";
import type { BlockArt, StillTile } from "./tile.ts";

/** In seconds. It keeps neighbouring flames out of step. */
const TIME_BETWEEN_CELLS = 0.37;
/** Washes overlap by this much, in points, or the paper would show between them. */
const BLEED = 0.4;

export interface BlockMotion {
  readonly time: number;
  readonly liveliness: number;
  pressOn(cell: number): number;
}

function artOf(code: number): BlockArt {
  return BLOCK_ART[BLOCK_NAMES[code]];
}

function cornerOf(cell: number): Point {
  return { x: columnOf(cell) * TILE, y: rowOf(cell) * TILE };
}

/** Two sheets with the same key have the same still part. */
export function stillKey(blocks: readonly number[]): string {
  return blocks.map((code) => (artOf(code).still ? code : 0)).join("");
}

export function paintStillBlocks(pen: Pen, blocks: readonly number[]): void {
  paintRuling(pen);

  for (const [cell, code] of blocks.entries()) {
    const wash = artOf(code).wash?.(pen);
    if (!wash) continue;

    const { x, y } = cornerOf(cell);
    pen.context.fillStyle = blend(pen.palette.card, ...wash);
    pen.context.fillRect(x - BLEED, y - BLEED, TILE + 2 * BLEED, TILE + 2 * BLEED);
  }

  const sketcher = rough.canvas(pen.context.canvas);
  pen.context.lineCap = "round";
  for (const [cell, code] of blocks.entries()) {
    const { still } = artOf(code);
    if (!still) continue;

    const neighbour = (across: number, down: number): number => {
      const [column, row] = [columnOf(cell) + across, rowOf(cell) + down];
      return isOnSheet(column, row) ? blocks[cellAt(column, row)] : code;
    };
    const tile: StillTile = {
      ...pen,
      rough: sketcher,
      random: createRandom(cell, "sketch"),
      joins: (across, down) => neighbour(across, down) === code,
      facesAir: (across, down) => !artOf(neighbour(across, down)).still,
    };
    drawAt(pen, cornerOf(cell), () => still(tile));
  }
}

export function paintLiveBlocks(pen: Pen, blocks: readonly number[], motion: BlockMotion): void {
  for (const [cell, code] of blocks.entries()) {
    const { live } = artOf(code);
    if (!live) continue;

    const time = motion.time + cell * TIME_BETWEEN_CELLS;
    const tile = { ...pen, time, liveliness: motion.liveliness, press: motion.pressOn(cell) };
    drawAt(pen, cornerOf(cell), () => live(tile));
  }
}

/** Faint squares, a block wide, to judge distances by. */
function paintRuling(pen: Pen): void {
  let lines = "";
  for (let x = TILE; x < SHEET_WIDTH; x += TILE) lines += `M${x} 0V${SHEET_HEIGHT}`;
  for (let y = TILE; y < SHEET_HEIGHT; y += TILE) lines += `M0 ${y}H${SHEET_WIDTH}`;
  shape(pen, lines, { stroke: pen.palette.blue, width: 0.8, opacity: 0.1 });
}
