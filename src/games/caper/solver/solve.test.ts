import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { playOut } from "../../../core/bots.ts";
import { caper, createBot, formatMap, parseMap, solveLevel, startMatch } from "../../../index.ts";
import { testSmallAndFull } from "../../../slow.testing.ts";
import { CODES } from "../blocks.ts";
import { firstFall, leapFrom } from "../flight.ts";
import { cellAt } from "../level.ts";
import { randomLevels, sketch } from "../levels.testing.ts";
import { LEAPS } from "../notation.ts";
import { Physics } from "../physics.ts";
import { REFERENCE_MAP } from "../referenceMap.ts";
import { Sheet } from "../sheet.ts";
import { easeOf } from "./ease.ts";
import { LevelGraph } from "./graph.ts";
import { solvePosition, surveyLevel } from "./solve.ts";

const reference = parseMap(REFERENCE_MAP);

function replay(level, leaps) {
  const match = startMatch(caper, { map: formatMap(level) });
  for (const leap of leaps) match.play(leap);
  return match;
}

/** Breadth first through the physics, with no cache and nothing merged. */
function plainPar(level) {
  const start = firstFall(level);
  const queue = start.flight.ending === "rested" ? [{ ...start, leaps: 0 }] : [];
  const seen = new Set();

  for (const { blocks, place, leaps, gone = [] } of queue) {
    const sheet = new Sheet(blocks);
    const physics = new Physics(sheet);
    for (const leap of LEAPS) {
      const ending = physics.leap(place, leap);
      if (ending === "escaped") return leaps + 1;

      const next = { x: physics.x, y: physics.y };
      const nowGone = [...gone, ...sheet.removed.cells].sort();
      const key = `${next.x} ${next.y} ${nowGone}`;
      if (ending === "rested" && !seen.has(key)) {
        seen.add(key);
        queue.push({ blocks: sheet.blocks(), place: next, leaps: leaps + 1, gone: nowGone });
      }
      sheet.undoLeap();
    }
  }
  return undefined;
}

describe("the reference level", () => {
  test("is won at par 8 by the leaps given, and by the best bot", () => {
    const { verdict, par, leaps } = solveLevel(reference);
    expect({ verdict, par }).toEqual({ verdict: "winnable", par: 8 });
    expect(replay(reference, leaps).outcome).toEqual({ winners: [0], reason: "escaped", score: 8 });

    const match = startMatch(caper);
    playOut(match, [createBot(caper, "best", 1)], 20);
    expect(match.outcome).toMatchObject({ winners: [0], score: 8 });
  });

  test("has its 251 resting places surveyed, and a medium ease", () => {
    expect(surveyLevel(reference).reach.flat()).toHaveLength(251);
    expect(easeOf(reference)).toBeCloseTo(0.632, 3);
  });

  test("is proved unwinnable without a spring, and the best bot then resigns", () => {
    const level = { ...reference, blocks: reference.blocks.with(cellAt(3, 13), CODES.stone) };
    expect(solveLevel(level)).toEqual({ verdict: "unwinnable" });
    expect(easeOf(level)).toBe(0);
    expect(createBot(caper, "best")(replay(level, []).view())).toBe("resign");
  });

  test("is undecided, never guessed, under too low a limit", () => {
    const verdicts = [10, 100, 200, 251].map((stateLimit) =>
      solvePosition(firstFall(reference), { stateLimit }),
    );
    expect(verdicts[0]).toEqual({ verdict: "undecided" });
    expect(verdicts[3].par).toBe(8);
    for (const { verdict, par } of verdicts)
      expect(verdict === "undecided" || par === 8).toBe(true);
  });
});

test("a fatal first fall is unwinnable, and something that is no level is refused", () => {
  expect(solveLevel(sketch("T"))).toEqual({ verdict: "unwinnable" });
  expect(() => solveLevel("18 2")).toThrow(expect.objectContaining({ code: "level-invalid" }));
});

test("gems count only when they are asked for", () => {
  const start = firstFall(sketch("1111111", ".T.1.71", "1111111"));
  expect(solvePosition(start).par).toBe(1);
  expect(solvePosition(start, { needsGems: true }).verdict).toBe("unwinnable");
});

test("ease allows for a slip of two notches", () => {
  // Off the ledge every full leap to the left escapes; on a pillar among bombs most leaps die.
  expect(easeOf(sketch("", "", "T", "11"))).toBeCloseTo(1);
  expect(easeOf(sketch("", "", "", "......T", "66666616666666666666"))).toBeLessThan(0.6);
});

testSmallAndFull(
  "par agrees with a plain search in small rooms of any blocks",
  { small: 6, full: 30 },
  (numRuns) => {
    const room = fc.array(fc.constantFrom(..."......223456789"), { minLength: 6, maxLength: 6 });
    const pars = new Set();
    const property = fc.property(room, ([a, b, c, d, e, f]) => {
      const level = sketch("11111", `9${a}${b}11`, `1${c}${d}T1`, `1${e}${f}21`, "11111");
      const { par } = solveLevel(level);
      expect(par).toBe(plainPar(level));
      pars.add(par);
    });
    fc.assert(property, { numRuns, examples: [[[..."...8.."]], [[..."2.8.23"]]] });
    expect(pars.size).toBeGreaterThan(1);
  },
);

testSmallAndFull(
  "on random levels, cached leaps end where the rules put them",
  { small: 6, full: 25 },
  (numRuns) => {
    const property = fc.property(randomLevels, fc.nat(), (level, pick) => {
      const start = firstFall(level);
      fc.pre(start.flight.ending === "rested");
      const graph = new LevelGraph(start, { stateLimit: 80 });
      while (graph.spread());

      const state = graph.states[pick % graph.states.length];
      const blocks = start.blocks.map((code, cell) =>
        state.world.gone.has(cell) ? CODES.empty : code,
      );
      for (const { to, leaps } of graph.exitsFrom(state)) {
        for (const leap of leaps.slice(-1)) {
          const { flight, place } = leapFrom({ blocks, place: state.place }, LEAPS[leap]);
          expect(flight.ending === "escaped" ? "win" : place).toEqual(to.place ?? to);
        }
      }
    });
    fc.assert(property, { numRuns });
  },
);

test("on random levels, the solver's leaps win when replayed", () => {
  let wins = 0;
  const property = fc.property(randomLevels, (level) => {
    const start = firstFall(level);
    fc.pre(start.flight.ending === "rested");
    const { par, leaps } = solvePosition(start, { stateLimit: 300 });
    if (!leaps) return;
    expect(replay(level, leaps).outcome).toMatchObject({ winners: [0], score: par });
    wins++;
  });
  fc.assert(property, { numRuns: 25 });
  expect(wins).toBeGreaterThan(10);
});
