import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { slowIf, testSmallAndFull } from "../../slow.testing.ts";
import { leapFrom } from "./flight.ts";
import { parseMap } from "./map.ts";
import { parseLeap } from "./notation.ts";
import { findSeries, splitName } from "./series.ts";
import { easeOf } from "./solver/ease.ts";
import { solvePosition, startOf } from "./solver/solve.ts";

const LEVELS_FOLDER = new URL("../../../levels/", import.meta.url);

const LEAST_BY_SERIES = {
  Facil: { par: 2, ease: 0.8 },
  Medio: { par: 2, ease: 0.45 },
  Dificil: { par: 5, ease: 0.25 },
};
const LEAST_ELSEWHERE = { par: 2, ease: 0.25 };

/** The events that each level's shortest route must show, from the easiest level to the hardest. */
const IDEAS = {
  Facil01: [],
  Facil02: [],
  Facil03: ["sprung"],
  Facil04: [],
  Facil05: ["slid"],
  Facil06: ["clung"],
  Facil07: ["unlocked"],
  Facil08: ["crumbled"],
  Medio01: ["sprung", "bounced"],
  Medio02: ["slid"],
  Medio03: ["sprung"],
  Medio04: ["unlocked"],
  Medio05: ["clung"],
  Medio06: [],
  Medio07: ["clung"],
  Medio08: ["unlocked"],
  Dificil01: ["slid", "crumbled", "unlocked", "sprung"],
  Dificil02: ["bounced"],
  Dificil03: ["crumbled"],
  Dificil04: ["clung", "unlocked"],
  Dificil05: ["crumbled", "unlocked"],
  Dificil06: ["clung", "unlocked"],
  Dificil07: ["slid", "crumbled"],
  Dificil08: ["slid", "crumbled", "unlocked", "sprung", "clung"],
};

const names = readdirSync(LEVELS_FOLDER)
  .filter((file) => file.endsWith(".map"))
  .map((file) => file.slice(0, -".map".length));

/** Ease and gems need a search of the whole level, so for all but these they are slow tests. */
const QUICK_TO_SEARCH = ["Facil01", "Facil02", "Facil03"];

/** The hard series takes longest to solve. */
function slowIfHard(name) {
  return slowIf(name.startsWith("Dificil"));
}

const studies = new Map();

/** Solving is the costly part, so the tests share one study of each level. */
function studyOf(name) {
  if (!studies.has(name)) {
    const level = parseMap(readFileSync(new URL(`${name}.map`, LEVELS_FOLDER)));
    const start = startOf(level);
    expect(start, `${name} survives its first fall`).not.toBeNull();

    const { par, leaps = [] } = solvePosition(start);
    studies.set(name, { level, start, par, flights: flightsOf(start, leaps) });
  }
  return studies.get(name);
}

function gradeOf(name) {
  const study = studyOf(name);
  study.ease ??= easeOf(study.level);
  return study.ease;
}

function flightsOf(start, leaps) {
  let position = start;
  return leaps.map((leap) => {
    position = leapFrom(position, parseLeap(leap));
    return position.flight;
  });
}

function exitOf(name) {
  const { x, y } = studyOf(name).flights.at(-1).path.at(-1);
  if (y <= 0) return "top";
  return x < 0 ? "left" : "right";
}

describe.each(names)("%s", (name) => {
  const least = LEAST_BY_SERIES[splitName(name)?.stem] ?? LEAST_ELSEWHERE;
  const wholeSearch = slowIf(!QUICK_TO_SEARCH.includes(name));

  test("can be won, but not too soon", slowIfHard(name), () => {
    const { flights, par } = studyOf(name);

    expect(flights.at(-1)?.ending).toBe("escaped");
    expect(par).toBeGreaterThanOrEqual(least.par);
  });

  test("is easy enough for its series", wholeSearch, () => {
    expect(gradeOf(name)).toBeGreaterThanOrEqual(least.ease);
  });

  test("lets one winning run take every gem", wholeSearch, () => {
    expect(solvePosition(studyOf(name).start, { needsGems: true }).verdict).toBe("winnable");
  });
});

describe("the campaign", () => {
  test("has every level in a series, with no gap", () => {
    const series = findSeries(names.map((name) => ({ name })));
    const reached = series.flatMap(({ levels }) => levels.map(({ name }) => name));

    expect(reached.toSorted()).toEqual(names.toSorted());
  });

  testSmallAndFull(
    "gets harder with each level",
    { small: QUICK_TO_SEARCH, full: Object.keys(IDEAS) },
    (order) => {
      for (const [index, name] of order.slice(1).entries()) {
        const before = order[index];
        expect(gradeOf(name), `${name} after ${before}`).toBeLessThan(gradeOf(before));
      }
    },
  );

  test("leaves by the top, the left and the right", { tags: "slow" }, () => {
    expect(new Set(names.map(exitOf))).toEqual(new Set(["top", "left", "right"]));
  });

  const ideas = Object.entries(IDEAS).filter(([, kinds]) => kinds.length > 0);

  for (const [name, kinds] of ideas) {
    test(`the shortest route of ${name} shows: ${kinds.join(", ")}`, slowIfHard(name), () => {
      const shown = studyOf(name).flights.flatMap(({ events }) => events.map(({ kind }) => kind));

      expect(shown).toEqual(expect.arrayContaining(kinds));
    });
  }
});
