/** The sea itself: a chequered slab, ruled by hand. */
import { Group, PlaneGeometry } from "three";
import type { Random } from "../../../../core/game.ts";
import { createRandom } from "../../../../core/random.ts";
import { CELLS, SEA_SIZE, squareOf } from "../../../../games/battleship/sea.ts";
import type { SeaColours } from "../colours.ts";
import { centreOf, HALF_SEA, LAYERS, SEA_DEPTH } from "./layout.ts";
import { box, inkLines, type Part, paperModel } from "./paper.ts";

/** Cells. How far the pen strays from a straight line. */
const WOBBLE = 0.018;
const WAVE_COUNT = 14;
const WAVE_LENGTH = 0.5;
const WAVE_STROKES = 10;

export function seaModel(colours: SeaColours): Group {
  const random = createRandom(0, "sea");
  const slab = box(SEA_SIZE, SEA_DEPTH, SEA_SIZE).translate(0, -SEA_DEPTH, 0);
  const chequers = CELLS.map(squareOf)
    .filter(({ row, column }) => (row + column) % 2 === 1)
    .map((square) => tile(centreOf(square, LAYERS.tint / 2).toArray(), colours.seaShade));

  const inner = Array.from({ length: SEA_SIZE - 1 }, (_, line) => line + 1 - HALF_SEA);
  const waves = Array.from({ length: WAVE_COUNT }, () => wave(random)).flat();
  return new Group().add(
    paperModel([{ shape: slab, colour: colours.sea }, ...chequers], colours.ink),
    inkLines(waves, colours.foam, 1.5),
    inkLines(ruled(inner, random), colours.grid, 1.1),
    inkLines(ruled([-HALF_SEA, HALF_SEA], random), colours.ink, 2.4),
  );
}

/** One cell's worth of flat colour. */
export function tile([x, y, z]: readonly number[], colour: string): Part {
  const shape = new PlaneGeometry(1, 1).rotateX(-Math.PI / 2).translate(x, y, z);
  return { shape, colour, painted: true };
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

/** Two little crests, as a child draws water. */
function wave(random: Random): number[] {
  const { x, z } = centreOf(squareOf(Math.floor(random() * CELLS.length)));
  const points = Array.from({ length: WAVE_STROKES + 1 }, (_, step) => {
    const along = step / WAVE_STROKES;
    return [x + (along - 0.5) * WAVE_LENGTH, z + 0.09 * Math.abs(Math.sin(along * 2 * Math.PI))];
  });
  return strokesThrough(points, LAYERS.tint);
}

function strokesThrough(points: readonly number[][], y: number = LAYERS.grid): number[] {
  return points.slice(1).flatMap(([x, z], index) => {
    const [fromX, fromZ] = points[index];
    return [fromX, y, fromZ, x, y, z];
  });
}
