/** What stands still: the chequered lawn, its fence and a maze's walls. */

import rough from "roughjs";
import { DIRECTIONS, type GridShape, neighbour } from "../../../core/grid.ts";
import { createRandom, randomBelow } from "../../../core/random.ts";
import { centreOf, marginOf, shifted } from "./layout.ts";
import { fill, OUTLINE, type Pen, posed, stroke } from "./pen.ts";

const TUFT_OPACITY = 0.35;
/** The dark lines in the wood, in both themes. */
const GRAIN = "#5e3814";
const CELLS_PER_TUFT = 22;
const TUFT = new Path2D("M-.16 .2-.24 0M0 .2V-.1M.16 .2 .25 .02");

/** Rough.js wobbles by whole units, so the fence is drawn in units this small a part of a cell. */
const FENCE_UNIT = 1 / 30;
/** The share of the margin that the fence fills. */
const FENCE_SHARE = 0.78;
const FENCE_STYLE = { seed: 7, roughness: 0.7, bowing: 0.25, strokeWidth: 1.8 };
const HATCHING = { hachureGap: 7, fillWeight: 1.3 };
const OPEN_EDGE_DASHES = [0.3, 0.35];

export function paintLawn(pen: Pen, setup: GridShape, walls: readonly number[]): void {
  const { width, height, mode } = setup;
  const lawn = new Path2D(`M0 0H${width}V${height}H0Z`);
  const squares = new Path2D();
  for (let y = 0; y < height; y++) {
    for (let x = y % 2; x < width; x += 2) squares.rect(x, y, 1, 1);
  }

  fill(pen, lawn, pen.palette.lawn);
  fill(pen, squares, pen.palette.lawnSquares);
  paintTufts(pen, setup);
  paintWalls(pen, setup, walls);

  if (mode === "wrap") {
    pen.context.setLineDash(OPEN_EDGE_DASHES);
    stroke(pen, lawn, pen.palette.softInk, OUTLINE);
    pen.context.setLineDash([]);
  } else {
    paintFence(pen, setup);
  }
}

function paintTufts(pen: Pen, setup: GridShape): void {
  const cellCount = setup.width * setup.height;
  const random = createRandom(0, "tufts");
  pen.context.globalAlpha = TUFT_OPACITY;
  for (let tuft = 0; tuft < cellCount / CELLS_PER_TUFT; tuft++) {
    const centre = centreOf(setup, randomBelow(random, cellCount));
    posed(pen, centre, () => stroke(pen, TUFT, pen.palette.green, OUTLINE));
  }
  pen.context.globalAlpha = 1;
}

function paintWalls(pen: Pen, setup: GridShape, walls: readonly number[]): void {
  const cells = new Set(walls);
  const wood = new Path2D();
  const hatching = new Path2D();
  const outline = new Path2D();

  for (const cell of walls) {
    const centre = centreOf(setup, cell);
    const [left, top] = [centre.x - 0.5, centre.y - 0.5];
    wood.rect(left, top, 1, 1);
    hatching.addPath(new Path2D(`M${left} ${top}m0 .5 .5-.5m.5 0-1 1m.5 0 .5-.5`));

    for (const [index, side] of DIRECTIONS.entries()) {
      if (cells.has(neighbour(setup, cell, side))) continue;
      const along = DIRECTIONS[(index + 1) % DIRECTIONS.length];
      const [from, to] = [-0.5, 0.5].map((end) => shifted(shifted(centre, side, 0.5), along, end));
      outline.moveTo(from.x, from.y);
      outline.lineTo(to.x, to.y);
    }
  }

  fill(pen, wood, pen.palette.fence);
  stroke(pen, hatching, GRAIN, OUTLINE / 2);
  stroke(pen, outline, pen.palette.ink, OUTLINE);
}

function paintFence(pen: Pen, setup: GridShape): void {
  const { ink, fence } = pen.palette;
  const thickness = (marginOf(setup) * FENCE_SHARE) / FENCE_UNIT;
  const ring = (out: number): string => {
    const [right, bottom] = [setup.width / FENCE_UNIT + out, setup.height / FENCE_UNIT + out];
    return `M${-out} ${-out}H${right}V${bottom}H${-out}Z`;
  };

  posed(pen, { x: 0, y: 0, scale: FENCE_UNIT }, () => {
    const band = ring(thickness) + ring(0);
    pen.context.fillStyle = fence;
    pen.context.fill(new Path2D(band), "evenodd");
    const style = { ...FENCE_STYLE, ...HATCHING, stroke: ink, fill: GRAIN };
    rough.canvas(pen.context.canvas).path(band, style);
  });
}
