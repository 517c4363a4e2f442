/** The sea itself: a chequered slab, ruled by hand. */

import { Group, PlaneGeometry } from "three";
import type { Random } from "../../../../core/game.ts";
import { createRandom } from "../../../../core/random.ts";
import { CELLS, SEA_SIZE, squareName, squareOf } from "../../../../games/battleship/sea.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, HALF_SEA, LAYERS, SEA_DEPTH } from "./layout.ts";
import { tile } from "./marks.ts";
import { box, inkLines, type Part, paperModel } from "./paper.ts";
import type { Living } from "./stage.ts";

/** Cells. How far the pen strays from a straight line. */
const WOBBLE = 0.018;
/** In cells. The slab's sides show deeper water, under a wavy line. */
const RIPPLE = { depth: 0.17, height: 0.05, strokesPerCell: 6 } as const;

export function seaModel(colours: SeaColours): Group {
  const random = createRandom(0, "sea");
  const slab = box(SEA_SIZE, SEA_DEPTH, SEA_SIZE).translate(0, -SEA_DEPTH, 0);
  const chequers = CELLS.map(squareOf)
    .filter(({ row, column }) => (row + column) % 2 === 1)
    .flatMap((square) => tile(squareName(square), 1, LAYERS.tint / 2, colours.seaShade));

  const inner = Array.from({ length: SEA_SIZE - 1 }, (_, line) => line + 1 - HALF_SEA);
  return new Group().add(
    paperModel(
      [{ shape: slab, colour: colours.sea }, ...chequers, ...depths(colours)],
      colours.ink,
    ),
    inkLines(ruled(inner, random), colours.grid, 1.1),
    inkLines(ruled([-HALF_SEA, HALF_SEA], random), colours.ink, 2.4),
  );
}

/** A line across and a line down at each offset. */
function ruled(offsets: readonly number[], random: Random): number[] {
  return offsets.flatMap((offset) => {
    const across = wobbly(offset, random);
    const down = wobbly(offset, random).map(([along, aside]) => [aside, along]);
    return [...strokesThrough(across), ...strokesThrough(down)];
  });
}

function wobbly(offset: number, random: Random): number[][] {
  return Array.from({ length: SEA_SIZE + 1 }, (_, step) => [
    step - HALF_SEA,
    offset + (random() * 2 - 1) * WOBBLE,
  ]);
}

function depths(colours: SeaColours): Part[] {
  return [0, 1, 2, 3].map((quarter) => {
    const shape = new PlaneGeometry(SEA_SIZE, 1, SEA_SIZE * RIPPLE.strokesPerCell);
    const corners = shape.attributes.position;
    for (let corner = 0; corner < corners.count; corner++) {
      const crest = RIPPLE.height * Math.cos(corners.getX(corner) * 2 * Math.PI) - RIPPLE.depth;
      corners.setY(corner, corners.getY(corner) > 0 ? crest : -SEA_DEPTH);
    }
    shape.translate(0, 0, HALF_SEA + LAYERS.tint).rotateY((quarter * Math.PI) / 2);
    return { shape, colour: colours.grid, painted: true };
  });
}

/** Turns points on the water, each an x and a z, into strokes for `inkLines`. */
function strokesThrough(points: readonly number[][], y: number = LAYERS.grid): number[] {
  return points.slice(1).flatMap(([x, z], index) => {
    const [fromX, fromZ] = points[index];
    return [fromX, y, fromZ, x, y, z];
  });
}

// Little crests, as a child draws water, that drift to and fro.

/** The crests of one set move together, and each set is a draw call. */
const SETS = 3;
const CRESTS_PER_SET = 8;
const STROKES = 10;
/** In cells. */
const CREST = { length: 0.5, height: 0.09, drift: 0.16, bob: 0.07 } as const;
const RADIANS_PER_SECOND = 1.5;

export function waves(colours: SeaColours): Living {
  const random = createRandom(0, "waves");
  const free = [...CELLS];
  const takeCell = (): number => free.splice(Math.floor(random() * free.length), 1)[0];
  const sets = Array.from({ length: SETS }, () => {
    const cells = Array.from({ length: CRESTS_PER_SET }, takeCell);
    return inkLines(cells.flatMap(crest), colours.foam, 1.6);
  });

  function poseAt(seconds: number): void {
    for (const [index, set] of sets.entries()) {
      const phase = seconds * RADIANS_PER_SECOND + (2 * Math.PI * index) / SETS;
      set.position.set(CREST.drift * Math.sin(phase), 0, CREST.bob * Math.cos(phase));
    }
  }
  return { model: new Group().add(...sets), poseAt };
}

function crest(cell: number): number[] {
  const { x, z } = centreOf(squareOf(cell));
  const points = Array.from({ length: STROKES + 1 }, (_, step) => {
    const along = step / STROKES;
    const dip = CREST.height * Math.abs(Math.sin(along * 2 * Math.PI));
    return [x + (along - 0.5) * CREST.length, z + dip];
  });
  return strokesThrough(points, LAYERS.tint);
}
