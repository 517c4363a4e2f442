import { createHash } from "node:crypto";
import fc from "fast-check";
import { expect, test } from "vitest";
import { snake, startMatch } from "../../index.ts";

function mazeView(width, height, seed) {
  return startMatch(snake, { width, height, mode: "maze" }, seed).view();
}

function picture({ setup: { width, height }, walls }) {
  const cells = Array.from({ length: width * height }, (_, cell) => walls.includes(cell));
  const text = cells.map((isWall) => (isWall ? "#" : ".")).join("");
  return text.match(new RegExp(`.{${width}}`, "g"));
}

function reachableCells({ setup: { width, height }, walls, body }) {
  const blocked = new Set(walls);
  const reached = new Set([body[0]]);
  for (const cell of reached) {
    const around = [cell - width, cell + width];
    if (cell % width > 0) around.push(cell - 1);
    if (cell % width < width - 1) around.push(cell + 1);

    for (const next of around) {
      if (next >= 0 && next < width * height && !blocked.has(next)) reached.add(next);
    }
  }
  return reached.size;
}

test("a maze is aligned blocks, leaves the free cells connected and spares the start", () => {
  const side = fc.oneof(fc.integer({ min: 3, max: 8 }), fc.integer({ min: 3, max: 32 }));
  const property = fc.property(side, side, fc.nat(), (across, down, seed) => {
    const [width, height] = [across * 2, down * 2];
    const view = mazeView(width, height, seed);
    const { walls, body } = view;

    const corners = walls.filter((cell) => cell % 2 === 0 && Math.floor(cell / width) % 2 === 0);
    const blocks = corners.flatMap((cell) => [cell, cell + 1, cell + width, cell + width + 1]);
    expect(blocks.sort((one, other) => one - other)).toEqual(walls);

    expect(reachableCells(view)).toBe(width * height - walls.length);
    expect(walls.length / (width * height)).toBeGreaterThan(0.08);

    const start = [...body, body[0] + 1, body[0] + 2, body[0] + 3];
    expect(start.filter((cell) => walls.includes(cell))).toEqual([]);
  });
  fc.assert(property, { numRuns: 150 });
});

test("a seed gives the same maze for good", () => {
  expect(picture(mazeView(20, 10, 7))).toEqual([
    "##........##........",
    "##........##........",
    "..........##..######",
    "..........##..######",
    "....................",
    "....................",
    "######..##..........",
    "######..##..........",
    "........##........##",
    "........##........##",
  ]);

  const digest = createHash("sha256");
  for (let side = 6; side <= 64; side += 2) digest.update(mazeView(side, side, side).walls.join());
  expect(digest.digest("hex").slice(0, 16)).toEqual("61507e88b00465ba");
});
