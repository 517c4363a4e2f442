import fc from "fast-check";
import { CODES } from "./blocks.ts";
import { firstFall } from "./flight.ts";
import { CELL_COUNT, COLUMNS, cellAt, ROWS } from "./level.ts";
import { formatLeap, LEAPS } from "./notation.ts";
import { Physics } from "./physics.ts";
import { Sheet } from "./sheet.ts";

/** A level from rows of block codes, from the top left. `T` is the start; the rest is empty. */
export function sketch(...rows) {
  const text = rows
    .map((row) => row.padEnd(COLUMNS))
    .join("")
    .padEnd(CELL_COUNT);
  const start = text.indexOf("T");
  return {
    start: { column: start % COLUMNS, row: Math.floor(start / COLUMNS) },
    blocks: [...text].map((mark) => Number(mark) || CODES.empty),
  };
}

const codes = fc.oneof(
  { weight: 6, arbitrary: fc.constant(CODES.empty) },
  { weight: 3, arbitrary: fc.constantFrom(...Object.values(CODES)) },
  { weight: 1, arbitrary: fc.constantFrom(CODES.ice, CODES.spring, CODES.glue) },
);

export const randomLevels = fc
  .record({
    start: fc.record({ column: fc.nat(COLUMNS - 1), row: fc.nat(ROWS - 1) }),
    blocks: fc.array(codes, { minLength: CELL_COUNT, maxLength: CELL_COUNT }),
  })
  .map(({ start, blocks }) => ({
    start: { ...start },
    blocks: blocks.with(cellAt(start.column, start.row), CODES.empty),
  }));

/** Tries every leap from every resting place, breadth first. For levels whose blocks stay put. */
export function explore(level) {
  const physics = new Physics(new Sheet(level.blocks));
  const queue = [{ place: firstFall(level).place, route: [] }];
  const seen = new Set([`${queue[0].place.x} ${queue[0].place.y}`]);
  let shortestWin = null;

  for (const { place, route } of queue) {
    for (const leap of LEAPS) {
      const ending = physics.leap(place, leap);
      if (ending === "escaped") shortestWin ??= [...route, formatLeap(leap)];

      const { x, y } = physics;
      if (ending !== "rested" || seen.has(`${x} ${y}`)) continue;
      seen.add(`${x} ${y}`);
      queue.push({ place: { x, y }, route: [...route, formatLeap(leap)] });
    }
  }
  return { shortestWin, places: queue.map(({ place }) => place) };
}
