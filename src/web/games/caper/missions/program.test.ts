import { describe, expect, test } from "vitest";
import { CODES } from "../../../../games/caper/blocks.ts";
import { firstFall, leapFrom } from "../../../../games/caper/flight.ts";
import { cellAt } from "../../../../games/caper/level.ts";
import { formatMap, parseMap } from "../../../../games/caper/map.ts";
import { BLOCK } from "../../../../games/caper/tuning.ts";
import { MISSION_MAP } from "../../../../messages/games/caper/missionProgram.ts";
import { runInNode, testProgram } from "../../../play/missions/missions.testing.ts";
import { missionProgram, wholeProgram } from "../../../play/missions/program.ts";
import { program } from "./program.ts";
import { arrivalOf, readScene } from "./scene.ts";

const solutionOf = (name) =>
  program.missions.find(({ id }) => id === `caper-${name}`).texts.en.solution;
const changed = (name, from, to) => solutionOf(name).replace(from, to);

testProgram(program, {
  "caper-numbers": {
    right: "const readNumbers = (text) => text.match(/\\d+/g).map((word) => +word);",
    wrong: [
      [changed("numbers", "Number(word)", "word"), "still texts"],
      [changed("numbers", "Number(word)", "Number(words)"), "one word at a time"],
      [changed("numbers", "(word));", "(word)); return numbers;"), "inside the loop"],
    ],
  },
  "caper-level": {
    right: "function readLevel([column, row, ...blocks]) { return { blocks, row, column }; }",
    wrong: [
      [changed("level", "slice(2)", "slice(1)"), /280 numbers.*\n281 numbers.*\n.*position 2/],
      [
        "function readLevel([row, column, ...blocks]) { return { column, row, blocks }; }",
        "places",
      ],
      ["const readLevel = (all) => ({ column: 7, row: 10, blocks: all.slice(2) });", "column: 18"],
    ],
  },
  "caper-cell": {
    right: "function cellAt(x, y) { for (let i = 0; i < y; i++) x += 20; return x; }",
    wrong: [
      [changed("cell", "COLUMNS", "ROWS"), "A row has 20 cells"],
      [changed("cell", "row * COLUMNS + column", "column * COLUMNS + row"), "changed places"],
    ],
  },
  "caper-ring": {
    right: `function ringAt(x, y) {
      if (x >= 0 && x < 20 && y >= 0 && y < 14) return "sheet";
      return y === 14 ? "defeat" : "victory";
    }`,
    wrong: [
      [changed("ring", "column >= COLUMNS", "column > COLUMNS"), "20 and 14 are outside"],
      [changed("ring", "row < 0", "row <= 0"), "still on the sheet"],
      [changed("ring", "{\n", '{ if (column < 0) return "victory";'), "corners lose too"],
      [changed("ring", 'return "defeat"', 'return "derrota"'), "written just so"],
    ],
  },
  "caper-kinds": {
    right: `const STONE = { solid: 1, boost: 1 };
      const KINDS = [{}, STONE, {}, { ...STONE, slippery: true }, { ...STONE, boost: 7 / 2 }];
      const kindOf = (code) => KINDS[code] ?? KINDS[0];`,
    wrong: [
      [changed("kinds", "solid: true, boost", "boost"), /kindOf\(4\).*\n.*solid: true/],
      [changed("kinds", "KINDS[code]", "KINDS.code"), "look it up there"],
      [changed("kinds", "KINDS[code]", "{ ...KINDS[code] }"), "share it"],
    ],
  },
  "caper-touch": {
    right: `KINDS[6] = { onTouch(game) { game.ending = "exploded"; } };
      KINDS[7] = { onTouch(game, at) { game.gems++; game.blocks.splice(at, 1, 0); } };
      const touch = (game, at) => KINDS[game.blocks[at]].onTouch?.(game, at);`,
    wrong: [
      [changed("touch", "game.blocks[cell] = 0", "cell = 0"), "gem is still there"],
      [changed("touch", "kind.onTouch(game, cell)", "kind.onTouch"), "kind's own function"],
      [
        changed(
          "touch",
          "kind.onTouch(game, cell)",
          "if (kind === KINDS[6]) explode(game); else collect(game, cell)",
        ),
        "A new kind of block",
      ],
    ],
  },
});

const WHOLE = wholeProgram(program, "en");
const LEVEL = parseMap(MISSION_MAP);

/** The scene after some leaps, each `[angle, power]`. */
async function play(source, ...leaps) {
  const code = await runInNode(source);
  let scene = await code.call("start", 1);
  for (const [angle, power] of leaps)
    scene = await code.call("act", { type: "leap", angle, power });
  return readScene(scene);
}

function withBlocks(source, changes) {
  const rows = formatMap(LEVEL)
    .split("\n")
    .map((line) => line.split(" "));
  for (const [column, row, code] of changes) rows[row + 2][column] = code;
  return source.replace(MISSION_MAP, rows.map((row) => row.join(" ")).join("\n"));
}

/** Adds the code that a twist's hints spell out, where they say. */
function withHintedCode(twist) {
  const pieces = twist.hints.flatMap((hint) => hint.match(/(?<=`)[^`]*[;}](?=`$)/) ?? []);
  return WHOLE.replace(/KINDS\[7\] = .*/, (line) => [line, ...pieces].join("\n"));
}

describe("the finished game", () => {
  test.each([
    ["rested", [[0, 8]]],
    ["rested", [[-30, 6]]],
    ["exploded", [[-45, 15]]],
    ["fell", [[45, 15]]],
    [
      "escaped",
      [
        [-30, 7],
        [0, 16],
      ],
    ],
  ])("ends as the real one does: %s after %j", async (ending, leaps) => {
    let real = firstFall(LEVEL);
    for (const [angle, power] of leaps) real = leapFrom(real, { angle, power });
    const scene = await play(WHOLE, ...leaps);

    expect([scene.ending, real.flight.ending]).toEqual([ending, ending]);
    expect(Math.abs(scene.path.at(-1)[0] - real.place.x / BLOCK)).toBeLessThan(0.5);
  });

  test("a gem stays in sight until the Traço slides into it", async () => {
    const scene = await play(WHOLE, [60, 5]);
    const taken = arrivalOf(scene).flight.events.find(({ kind }) => kind === "collected");
    expect([scene.gems, taken.cell]).toEqual([1, cellAt(9, 11)]);
    expect(Math.floor(scene.path[taken.tick][0])).toBe(9);
  });

  test("aiming shows the leap's start and changes nothing", async () => {
    const code = await runInNode(WHOLE);
    const before = await code.call("start", 1);
    const aimed = await code.call("act", { type: "aim", angle: 60, power: 5 });
    expect({ ...aimed, preview: null }).toEqual(before);
    expect(aimed.preview).toEqual((await play(WHOLE, [60, 5])).path.slice(0, 28));
  });

  test("each mission changes how the game plays", async () => {
    const leaps = { "caper-kinds": [[60, 5]], "caper-touch": [[60, 5]] };
    for (const mission of program.missions) {
      const [before, after] = await Promise.all(
        ["starter", "solution"].map((which) => {
          const inHand = { mission, code: mission.texts.en[which], language: "en" };
          return play(missionProgram(program, inHand), ...(leaps[mission.id] ?? []));
        }),
      );
      expect(after, mission.id).not.toEqual(before);
    }
  });
});

describe("the twists", () => {
  const [teleport, , doors] = program.twists.en;

  test("a block that teleports", async () => {
    const scene = await play(withBlocks(withHintedCode(teleport), [[9, 11, 10]]), [60, 5]);
    expect([scene.ending, scene.path.at(-1)]).toEqual(["rested", [10.5, 5]]);
    expect(scene.blocks[cellAt(9, 11)]).toBe(10);
    expect(arrivalOf(scene).blocks[cellAt(9, 11)]).toBe(CODES.empty);
  });

  test("the Moon", async () => {
    const heightIn = async (source) =>
      12 - Math.min(...(await play(source, [0, 10])).path.map(([, y]) => y));
    const moon = WHOLE.replace("GRAVITY = 0.006", "GRAVITY = 0.002");
    expect(await heightIn(moon)).toBeGreaterThan(2 * (await heightIn(WHOLE)));
  });

  test("a key and its doors", async () => {
    const source = withBlocks(withHintedCode(doors), [
      [7, 9, 8],
      [6, 11, 9],
      [6, 10, 9],
    ]);
    expect((await play(source, [-60, 6])).path.at(-1)[0]).toBeGreaterThan(7);
    expect((await play(source, [0, 16], [-60, 6])).path.at(-1)[0]).toBeLessThan(7);
  });
});

test("a wild scene is bounded, and can be played back", () => {
  const scene = readScene({
    blocks: [-1, "1", 1e9, 10, ...Array(999).fill(1)],
    path: [[1e300, 2], "far", ...Array(9999).fill([Number.NaN, 0])],
    ending: "constructor",
  });
  expect(scene.blocks.slice(0, 5)).toEqual([null, null, null, 10, 1]);
  expect([scene.blocks.length, scene.path.length, scene.ending]).toEqual([280, 2000, "lost"]);
  expect(arrivalOf(scene).flight.path[0]).toEqual({ x: 26 * BLOCK, y: 2 * BLOCK });
  expect(arrivalOf(readScene(null)).flight.path).toHaveLength(1);
});
