import { createHash } from "node:crypto";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { testSmallAndFull } from "../../slow.testing.ts";
import { BLOCKS, CODES } from "./blocks.ts";
import {
  bottomRow,
  columnUnderfoot,
  isGlueBeside,
  leftColumn,
  NO_COLUMN,
  rightColumn,
  topRow,
} from "./box.ts";
import { setups } from "./cases.testing.ts";
import { firstFall, leapFrom } from "./flight.ts";
import { cellAt } from "./level.ts";
import { randomLevels, sketch } from "./levels.testing.ts";
import { parseMap } from "./map.ts";
import { LEAPS, parseLeap } from "./notation.ts";
import { Physics } from "./physics.ts";
import { Sheet } from "./sheet.ts";
import {
  BLOCK,
  HALF_WIDTH,
  HEIGHT,
  LEAP_SPEEDS,
  REST_STEP,
  SINE_SCALE,
  SINES,
  SPRING_BOOST,
} from "./tuning.ts";

const SKY = ["", "", "", ""];
const FLOOR = "1".repeat(20);

function leapIn(rows, ...moves) {
  return moves.reduce((from, move) => leapFrom(from, parseLeap(move)), firstFall(sketch(...rows)));
}

const kinds = ({ flight }) => flight.events.map(({ kind }) => kind);
const rise = ({ flight }) => flight.path[0].y - Math.min(...flight.path.map(({ y }) => y));
const speedAt = ({ flight }, tick) => flight.path[tick + 1].x - flight.path[tick].x;

describe("a leap", () => {
  test("at full power goes about 6 blocks far or 3 high", () => {
    const rows = [...SKY, "T", FLOOR];
    expect(leapIn(rows, "45:16").place.x / BLOCK - 0.5).toBe(6);
    expect(rise(leapIn(rows, "0:16")) / BLOCK).toBeCloseTo(3, 1);
  });

  test("never covers a block in a tick, and uses true sines", () => {
    expect(LEAP_SPEEDS.at(-1) * SPRING_BOOST).toBeLessThan(BLOCK - 2 * HALF_WIDTH);
    const sines = SINES.map((_, notch) => Math.sin((notch * Math.PI) / 36) * SINE_SCALE);
    expect(SINES).toEqual(sines.map(Math.round));
  });

  test("comes off a wall at half the speed", () => {
    const leap = leapIn([...SKY, ".1", "T1", FLOOR], "45:12");
    const { tick } = leap.flight.events.find(({ kind }) => kind === "bounced");
    expect([speedAt(leap, 0), speedAt(leap, tick)]).toEqual([431, -215]);
  });

  test.each(["1", "5"])("stops rising under block %s, and rests on top of it", (code) => {
    const leap = leapIn([code, "T", code], "0:16");
    expect(rise(leap)).toBe(BLOCK - HEIGHT);
    expect(kinds(leap)).toEqual(["leapt", "bumped", "landed"]);
  });

  test("may poke out of the top and fall back", () => {
    const leap = leapIn(["T", "1"], "0:6");
    expect(rise(leap)).toBeGreaterThan(BLOCK - HEIGHT);
    expect(leap.flight.ending).toBe("rested");
  });

  test.each([
    ["top", ["T", "1"], "0:16", "escaped"],
    ["left", [...SKY, "T", "1"], "-45:9", "escaped"],
    ["right", [...SKY, "T".padStart(20), FLOOR], "45:9", "escaped"],
    ["bottom", [...SKY, "T", "1"], "45:9", "fell"],
  ])("out of the %s ends the game", (_, rows, move, ending) => {
    expect(leapIn(rows, move).flight.ending).toBe(ending);
  });

  test("out of a side, but below the last row, is a fall", () => {
    const place = { x: 0, y: 14.5 * BLOCK };
    const { flight } = leapFrom({ ...sketch("T"), place }, parseLeap("-85:16"));
    expect(flight.path.at(-1).y - HEIGHT).toBeLessThan(14 * BLOCK);
    expect(flight.ending).toBe("fell");
  });
});

describe("blocks", () => {
  test("a spring makes a leap 3.5 times as fast", () => {
    const speedFrom = (ground) => speedAt(leapIn([...SKY, "T", ground], "30:1"), 0);
    expect([speedFrom("1"), speedFrom("4")]).toEqual([95, 333]);
  });

  test("only the rock underfoot crumbles, at take-off", () => {
    const { blocks } = sketch("T", "22", "11");
    const leap = leapFrom({ blocks, place: { x: BLOCK - 1, y: BLOCK } }, parseLeap("0:1"));
    expect(leap.flight.events[1]).toEqual({ kind: "crumbled", tick: 0, cell: cellAt(0, 1) });
    expect(leap.blocks).toEqual(sketch("T", "02", "11").blocks);
  });

  test.each([
    ["other ground", ["T", "13333111"], "45:6", 5],
    ["a wall", ["T....1", "133333"], "45:6", 4.875],
    ["a drop", ["T", "1333", FLOOR], "45:6", 5.25],
  ])("ice slides on until %s", (_, rows, move, column) => {
    const leap = leapIn([...SKY, ...rows], move);
    expect(kinds(leap)).toContain("slid");
    expect(leap.place.x / BLOCK).toBe(column);
  });

  test("a slide is never slower than 128, and a vertical landing rests", () => {
    const rows = [...SKY, "T", "3331"];
    const leap = leapIn(rows, "5:1");
    expect(speedAt(leap, leap.flight.events[1].tick)).toBe(128);
    expect(kinds(leapIn(rows, "0:5"))).toEqual(["leapt", "landed"]);
  });

  test("the Traço clings to the side of glue and leaps from there", () => {
    const rows = [...SKY, ".5", "T1", FLOOR];
    const clung = leapIn(rows, "10:14");
    expect(clung.flight.events.at(-1)).toMatchObject({ kind: "clung", cell: cellAt(1, 4) });
    expect(clung.place.x).toBe(BLOCK - HALF_WIDTH);
    expect(leapIn(rows, "10:14", "0:1").place.y).toBe(6 * BLOCK);
  });

  test("landing partly on a bomb kills", () => {
    const { blocks } = sketch("T", "16");
    const hop = (x) => leapFrom({ blocks, place: { x, y: BLOCK } }, parseLeap("0:1")).flight.ending;
    expect([hop(BLOCK - HALF_WIDTH), hop(BLOCK - HALF_WIDTH + 1)]).toEqual(["rested", "exploded"]);
  });

  test("a gem is taken once, in passing", () => {
    const leap = leapIn([...SKY, "7", "T", "1"], "0:16");
    expect(kinds(leap)).toEqual(["leapt", "collected", "landed"]);
    expect(leap.blocks).not.toContain(CODES.gem);
  });

  test("a key opens every door at once, the one below too", () => {
    expect(leapIn(["T", "9", "1"]).place.y).toBe(BLOCK);

    const fall = leapIn(["T.9", "8", "9", "1"]);
    expect(kinds(fall)).toEqual(["unlocked", "opened", "opened", "landed"]);
    expect(fall.place.y).toBe(3 * BLOCK);
  });
});

describe("on random levels", () => {
  const leaps = fc.constantFrom(...LEAPS);
  const runs = fc.array(leaps, { minLength: 25, maxLength: 25 });

  testSmallAndFull(
    "every leap ends, outside any solid, and at rest the Traço is held",
    { small: 40, full: 200 },
    (numRuns) => {
      const property = fc.property(randomLevels, runs, (level, run) => {
        let position = firstFall(level);
        fc.pre(position.flight.ending === "rested");

        for (const leap of run) {
          const arrival = leapFrom(position, leap);
          if (arrival.flight.ending !== "rested") continue;

          const sheet = new Sheet(arrival.blocks);
          const isClear = ({ x, y }) =>
            [leftColumn(x), rightColumn(x)].every((column) =>
              [topRow(y), bottomRow(y)].every((row) => !sheet.blockAt(column, row).solid),
            );
          const { x, y } = arrival.place;
          const clings = isGlueBeside(sheet, x, y, -1) || isGlueBeside(sheet, x, y, 1);

          expect(arrival.flight.path.every(isClear)).toBe(true);
          expect(clings || columnUnderfoot(sheet, x, y) !== NO_COLUMN).toBe(true);
          expect([x % REST_STEP, y % REST_STEP]).toEqual([0, 0]);
          position = arrival;
        }
      });
      fc.assert(property, { numRuns });
    },
  );

  test("a leap that nobody watches skips ticks, and ends as a recorded one does", {
    tags: "slow",
  }, () => {
    // Few blocks leave wide clearings, and a spring in them gives the fastest flights.
    const gaps = fc.integer({ min: 1, max: 12 });
    const property = fc.property(randomLevels, gaps, runs, (level, gap, run) => {
      const blocks = level.blocks.map((code, cell) => (cell % gap === 0 ? code : CODES.empty));
      blocks[cellAt(9, 9)] = CODES.empty;
      blocks[cellAt(9, 10)] = gap % 2 === 0 ? CODES.spring : CODES.stone;
      const start = firstFall({ start: { column: 9, row: 9 }, blocks });

      for (const leap of run) {
        const sheet = new Sheet(start.blocks);
        const physics = new Physics(sheet);
        const ending = physics.leap(start.place, leap);
        const recorded = leapFrom(start, leap);
        expect([ending, physics.x, physics.y]).toEqual([
          recorded.flight.ending,
          recorded.place.x,
          recorded.place.y,
        ]);
        expect(sheet.blocks().join()).toBe(recorded.blocks.join());
      }
    });
    fc.assert(property, { numRuns: 20 });
  });

  test("a leap depends on no removable block but those it met, and can be undone", () => {
    const property = fc.property(randomLevels, leaps, (level, leap) => {
      const { blocks, place, flight } = firstFall(level);
      fc.pre(flight.ending === "rested");

      const sheet = new Sheet(blocks);
      new Physics(sheet).leap(place, leap);
      const met = sheet.met.cells;
      const bare = blocks.map((code, cell) =>
        BLOCKS[code].removable && !met.includes(cell) ? CODES.empty : code,
      );
      expect(leapFrom({ blocks: bare, place }, leap).flight).toEqual(
        leapFrom({ blocks, place }, leap).flight,
      );

      sheet.undoLeap();
      expect(sheet.blocks()).toEqual(blocks);
    });
    fc.assert(property, { numRuns: 300 });
  });
});

test("flights among all ten blocks stay as recordings expect them", () => {
  const origin = firstFall(parseMap(setups[1].map));
  const hash = createHash("sha256");
  for (const leap of LEAPS) {
    const first = leapFrom(origin, leap);
    const last = first.flight.ending === "rested" ? leapFrom(first, leap) : first;
    hash.update(JSON.stringify([last.blocks, last.flight.path, last.flight.ending]));
  }
  expect(hash.digest("hex").slice(0, 16)).toBe("c46d2e823debed4d");
});
