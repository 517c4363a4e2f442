/** The blocks layer, in a still part that is kept and a live part that is drawn every frame. */

import rough from "roughjs";
import { createRandom } from "../../../../core/random.ts";
import { BLOCK_NAMES } from "../../../../games/caper/blocks.ts";
import { cellAt, columnOf, isOnSheet, rowOf } from "../../../../games/caper/level.ts";
import {
  type Area,
  onWholePixels,
  type StillLayer,
  type Surface,
} from "../../../kit/drawing/canvas.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import { BLOCK_ART, type BlockArt, type StillTile } from "./blockArt.ts";
import { blend, drawAt, type Pen, SHEET_HEIGHT, SHEET_WIDTH, shape, TILE } from "./pen.ts";
import type { Scenery } from "./scenery.ts";

/** In seconds. It keeps neighbouring flames out of step. */
const TIME_BETWEEN_CELLS = 0.37;
/** Background colours overlap by this much, in points, or the paper would show between them. */
const BLEED = 0.4;
/** How far a still drawing may reach out of its cell, in points: grass, icicles, ooze. */
const OVERHANG = 10;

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

/** Two sheets with the same key have the same still part. It has a digit for each cell. */
function stillKey(blocks: readonly number[]): string {
  return blocks.map((code) => (artOf(code).still ? code : 0)).join("");
}

/** The area that some cells can draw on, with `reach` points to spare all round. */
function areaOf(cells: readonly number[], reach: number, scale: number): Area {
  const corners = cells.map(cornerOf);
  const [across, down] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  return {
    left: (Math.min(...across) - reach) * scale,
    top: (Math.min(...down) - reach) * scale,
    right: (Math.max(...across) + TILE + reach) * scale,
    bottom: (Math.max(...down) + TILE + reach) * scale,
  };
}

function overlap(one: Area, other: Area): boolean {
  const across = one.left < other.right && other.left < one.right;
  return across && one.top < other.bottom && other.top < one.bottom;
}

/**
 * Copies the still part at `scale` CSS pixels to a point, first redrawing what has changed.
 * Other scenery needs another `still`.
 */
export function drawStillBlocks(
  surface: Surface,
  still: StillLayer,
  blocks: readonly number[],
  scale: number,
  scenery?: Scenery,
): void {
  const key = stillKey(blocks);

  function changedSince(earlierKey: string): Area {
    const changed = [...blocks.keys()].filter((cell) => key[cell] !== earlierKey[cell]);
    // A block's outline and grass depend on its neighbours.
    return areaOf(changed, TILE + OVERHANG, scale);
  }

  function paint(layer: Surface, area: Area): void {
    const cells = [...blocks.keys()].filter((cell) =>
      overlap(areaOf([cell], OVERHANG, scale), area),
    );
    layer.context.scale(scale, scale);
    scenery?.(layer);
    paintStillBlocks(layer, blocks, cells);
  }

  const width = onWholePixels(SHEET_WIDTH * scale, surface);
  const height = onWholePixels(SHEET_HEIGHT * scale, surface);
  still.draw({ ...surface, width, height }, key, paint, changedSince);
}

export function paintStillBlocks(
  pen: Pen,
  blocks: readonly number[],
  cells: readonly number[] = [...blocks.keys()],
): void {
  paintRuling(pen);

  for (const cell of cells) {
    const wash = artOf(blocks[cell]).wash?.(pen);
    if (!wash) continue;

    const { x, y } = cornerOf(cell);
    pen.context.fillStyle = blend(pen.palette.card, ...wash);
    pen.context.fillRect(x - BLEED, y - BLEED, TILE + 2 * BLEED, TILE + 2 * BLEED);
  }

  const sketcher = rough.canvas(pen.context.canvas);
  pen.context.lineCap = "round";
  for (const cell of cells) {
    const code = blocks[cell];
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
