/** Where edges join, a line can leave the board. This brings each piece of it back. */
import type { GridShape } from "../../../core/grid.ts";
import { centreOf, type Place } from "./layout.ts";

/** Nothing on a body reaches further than this from the place it is drawn at, in cells. */
const REACH = 1.4;

/** The centres of a chain of cells, carried on past any joined edge so that none jumps. */
export function unwrapped(setup: GridShape, cells: readonly number[]): Place[] {
  let previous = centreOf(setup, cells[0]);
  return cells.map((cell) => {
    const { x, y } = centreOf(setup, cell);
    previous = { x: nearest(x, previous.x, setup.width), y: nearest(y, previous.y, setup.height) };
    return previous;
  });
}

/** Of `value` and its copies a whole `period` apart, the one closest to `target`. */
function nearest(value: number, target: number, period: number): number {
  return value + Math.round((target - value) / period) * period;
}

/** Where something at `place` shows: once, or on both sides of an edge that it straddles. */
export function copiesOf({ width, height, mode }: GridShape, place: Place): Place[] {
  if (mode !== "wrap") return [place];

  const copies: Place[] = [];
  for (let x = firstCopy(place.x, width); x < width + REACH; x += width) {
    for (let y = firstCopy(place.y, height); y < height + REACH; y += height) copies.push({ x, y });
  }
  return copies;
}

function firstCopy(value: number, period: number): number {
  return value - Math.floor((value + REACH) / period) * period;
}

/** Cuts a line of close places where it crosses an edge. The pieces overlap, to leave no gap. */
export function piecesOf(setup: GridShape, places: readonly Place[]): (readonly Place[])[] {
  const { width, height, mode } = setup;
  if (mode !== "wrap") return [places];

  const boardOf = ({ x, y }: Place): Place => ({
    x: Math.floor(x / width) * width,
    y: Math.floor(y / height) * height,
  });

  let shift = boardOf(places[0]);
  const pieces: Place[][] = [[]];
  for (const [index, place] of places.entries()) {
    pieces[pieces.length - 1].push(less(place, shift));
    const board = boardOf(place);
    if (board.x === shift.x && board.y === shift.y) continue;

    shift = board;
    pieces.push([less(places[index - 1], shift), less(place, shift)]);
  }
  return pieces;
}

function less(place: Place, shift: Place): Place {
  return { x: place.x - shift.x, y: place.y - shift.y };
}

/** Leaves out the places inside a straight stretch, since each would cost a join. */
export function lineThrough(setup: GridShape, places: readonly Place[]): Path2D {
  const line = new Path2D();
  for (const piece of piecesOf(setup, places)) {
    line.moveTo(piece[0].x, piece[0].y);
    for (let index = 1; index < piece.length; index++) {
      const before = piece[index - 1];
      const after = piece.at(index + 1);
      const isStraight = after && (before.x === after.x || before.y === after.y);
      if (!isStraight) line.lineTo(piece[index].x, piece[index].y);
    }
  }
  return line;
}
