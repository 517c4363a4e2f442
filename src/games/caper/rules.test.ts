import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { caper, formatMap, parseMap, startMatch } from "../../index.ts";
import { CODES } from "./blocks.ts";
import { cellAt } from "./level.ts";
import { explore, sketch } from "./levels.testing.ts";

const shipped = readFileSync(new URL("../../../levels/Medio03.map", import.meta.url), "utf8");

describe("the reference level", () => {
  const level = parseMap(shipped);

  test("is the default, however it is spelled", () => {
    expect(startMatch(caper).setup.map).toBe(shipped);
    expect(startMatch(caper, { map: shipped.replace(/\s/g, ";") }).setup.map).toBe(shipped);
  });

  test("has 251 resting places and par 8", () => {
    const { places, shortestWin } = explore(level);
    expect(places).toHaveLength(251);

    const match = startMatch(caper);
    for (const move of shortestWin) match.play(move);
    expect(match.outcome).toEqual({ winners: [0], reason: "escaped", score: 8 });
  });

  test.each([cellAt(6, 7), cellAt(3, 13)])(
    "cannot be won with spring %i turned to stone",
    (cell) => {
      expect(level.blocks[cell]).toBe(CODES.spring);
      const blocks = level.blocks.with(cell, CODES.stone);
      expect(explore({ ...level, blocks }).shortestWin).toBeNull();
    },
  );
});

test.each([
  [["T", "", "1"], null],
  [["T", "", "6"], { winners: [], reason: "exploded", score: 0 }],
  [["T"], { winners: [], reason: "fell", score: 0 }],
])("the first fall costs no leap, and may end the game: %j", (rows, outcome) => {
  const match = startMatch(caper, { map: formatMap(sketch(...rows)) });
  expect(match.view()).toMatchObject({ leaps: 0, outcome });
});

test("the view holds the last flight, from take-off to rest", () => {
  const match = startMatch(caper);
  const before = match.view().place;
  match.play("-40:9");

  const { flight, place } = match.view();
  expect([flight.path[0], flight.path.at(-1)]).toEqual([before, place]);
  expect(flight.events.at(-1)).toMatchObject({ kind: "landed", tick: flight.path.length - 1 });
});

test("moves have one spelling", () => {
  const match = startMatch(caper);
  for (const move of ["-0:01", "+5 : 2", "−10:3"]) match.play(move);
  expect([...match.moves]).toEqual(["0:1", "5:2", "-10:3"]);
});

test.each([
  ["90:5", "angle-invalid"],
  ["42:5", "angle-invalid"],
  ["0:0", "power-invalid"],
  ["0:17", "power-invalid"],
  ["40", "move-unreadable"],
])("%s is refused as %s", (move, code) => {
  expect(() => startMatch(caper).play(move)).toThrow(expect.objectContaining({ code }));
});
