import { describe, expect, test } from "vitest";
import { placeFleet } from "../../../../games/battleship/fleet.ts";
import { CELL_NAMES } from "../../../../games/battleship/sea.ts";
import { parseSetup } from "../../../../games/battleship/setup.ts";
import { FLEETS, SHIP_LENGTHS } from "../../../../games/battleship/ships.ts";
import { shotsInto } from "../../../../games/battleship/view.ts";
import { runInNode, testProgram } from "../../../play/missions/missions.testing.ts";
import { missionProgram, wholeProgram } from "../../../play/missions/program.ts";
import { program } from "./program.ts";
import { cellsOf, readScene, sharedCells, sticksOut } from "./scene.ts";

const rowOf = (value) => `function rowOf(name) { return ${value}; }`;
const columnOf = (value) => `function columnOf(name) { return ${value}; }`;
const isInside = (value) => `function isInside(s) { return ${value}; }`;
const fits = (body) => `function fits(ship, fleet) { ${body} }`;
const shipAt = (body) => `function shipAt(fleet, cell) { ${body} }`;
const answer = (body) => `function answer(ship, shots) { if (!ship) return "water"; ${body} }`;
const APART = "cellsOf(other).every((cell) => !cellsOf(ship).includes(cell))";

testProgram(program, {
  "battleship-row": {
    right: rowOf("name.charCodeAt(0) - 65"),
    wrong: [
      [rowOf("name[0]"), "the letter itself"],
      [rowOf("LETTERS.indexOf(name)"), "the letter alone"],
      [rowOf("LETTERS.indexOf(name[0]) + 1"), "starts at 0"],
      [rowOf("2"), 'rowOf("A0")'],
    ],
  },
  "battleship-column": {
    right: columnOf('"0123456789".indexOf(name[1])'),
    wrong: [
      [columnOf("name[1]"), "That is a text"],
      [columnOf("Number(name)"), "the digit alone"],
      ["function columnOf(name) { Number(name[1]); }", "no `return`"],
    ],
  },
  "battleship-inside": {
    right: isInside("cellsOf(s).every((cell) => /^[A-J]\\d$/.test(cell))"),
    wrong: [
      [isInside("(s.across ? s.column : s.row) + s.length <= 9"), "right at the edge"],
      [isInside("!s.across || s.column + s.length <= 10"), "past row 9"],
      [isInside("s.column + s.length <= 10 && s.row + s.length <= 10"), "only in the direction"],
      [isInside("ship.row < 9"), "an error"],
      [isInside('"true"'), "without quotes"],
    ],
  },
  "battleship-fits": {
    right: fits(`return isInside(ship) && fleet.every((other) => ${APART});`),
    wrong: [
      [fits(`return fleet.every((other) => ${APART});`), "Keep the test"],
      [
        fits(`for (const other of fleet) return isInside(ship) && ${APART}; return true;`),
        /Another ship is on [D-G]/,
      ],
      [
        fits(
          "return isInside(ship) && !fleet.some((o) => o.row === ship.row && o.column === ship.column);",
        ),
        "every cell of every ship",
      ],
      [fits("return fleet.length === 0;"), "ships may touch"],
    ],
  },
  "battleship-hit": {
    right: shipAt("return fleet.find((ship) => cellsOf(ship).indexOf(cell) >= 0);"),
    wrong: [
      [shipAt("return fleet.some((ship) => cellsOf(ship).includes(cell));"), "the ship itself"],
      [
        shipAt("for (const s of fleet) return cellsOf(s).includes(cell) ? s : null;"),
        "before you return `null`",
      ],
    ],
  },
  "battleship-sunk": {
    right: answer(
      'return cellsOf(ship).filter((c) => shots.includes(c)).length < ship.length ? "hit" : "sunk";',
    ),
    wrong: [
      [answer('return shots.length >= ship.length ? "sunk" : "hit";'), "Nobody has fired at E3"],
      [answer('return shots.includes(cellsOf(ship).at(-1)) ? "sunk" : "hit";'), "still floats"],
      [answer('return "acertou";'), "knows only"],
    ],
  },
});

async function open(source, seed = 1) {
  const code = await runInNode(source, seed);
  const act = async (input) => readScene(await code.call("act", input));
  return { opening: readScene(await code.call("start", seed)), act };
}

function openMission(key, version) {
  const mission = program.missions.find(({ id }) => id === `battleship-${key}`);
  return open(
    missionProgram(program, { mission, code: mission.texts.en[version], language: "en" }),
  );
}

async function clickAll({ act }, cells) {
  let scene = null;
  for (const cell of cells) scene = await act({ cell });
  return scene;
}

describe("each mission brings a part of the board to life", () => {
  async function beforeAndAfter(key, play) {
    const before = await play(await openMission(key, "starter"));
    return [before, await play(await openMission(key, "solution"))];
  }
  const landing = async ({ act }) => (await act({ cell: "C5" })).marks[0].cell;
  const place = async (game, cells) => {
    await game.act({ button: "place" });
    return (await clickAll(game, cells)).ships;
  };
  const lastAnswer = async (game) =>
    (await clickAll(game, cellsOf(game.opening.ships[0]))).marks.at(-1).answer;

  test.each([
    ["row", landing, ["A0", "C0"]],
    ["column", landing, ["C0", "C5"]],
    ["inside", async (game) => (await place(game, ["A8"])).some(sticksOut), [true, false]],
    ["fits", async (game) => sharedCells(await place(game, ["A0", "A4"])), [["A4"], []]],
    ["hit", lastAnswer, ["water", "hit"]],
    ["sunk", lastAnswer, ["hit", "sunk"]],
  ])("%s", async (key, play, expected) => {
    expect(await beforeAndAfter(key, play)).toEqual(expected);
  });
});

const WHOLE = wholeProgram(program, "en");

test("the finished game hides a legal fleet, and answers as the real one does", async () => {
  for (const seed of [1, 2, 3]) {
    const game = await open(WHOLE, seed);
    expect(game.opening.ships).toEqual([]);

    const ships = [...(await game.act({ button: "peek" })).ships];
    const anchors = FLEETS.classic.map((kind) => {
      const [ship] = ships.splice(
        ships.findIndex(({ length }) => length === SHIP_LENGTHS[kind]),
        1,
      );
      return { ...ship, direction: ship.across ? "h" : "v" };
    });
    const fleet = placeFleet(parseSetup({ fleet: "classic" }), anchors);
    const lastCell = Math.max(...fleet.flatMap((ship) => ship.cells));
    const struck = Array.from({ length: lastCell + 1 }, (_, cell) => cell);

    const end = await clickAll(game, ["A0", ...CELL_NAMES]);
    expect(end.marks).toEqual(
      shotsInto({ fleet, struck }).map(({ cell, answer }) => ({ cell, answer })),
    );
    expect(end.message).toBe(`Fleet sunk! Shots: ${struck.length}`);
  }
});

describe("a twist is a change to the one file", () => {
  const FIRE = "  fire(row, column);\n";
  const NEIGHBOURS = ["row - 1, column", "row + 1, column", "row, column - 1", "row, column + 1"];
  const twisted = (code) => open(WHOLE.replace(FIRE, code));

  test("a shot that hits a cross", async () => {
    const game = await twisted(NEIGHBOURS.map((square) => `fire(${square});`).join("") + FIRE);
    const { marks } = await clickAll(game, ["C5", "A0"]);
    expect(marks.map(({ cell }) => cell).join(" ")).toBe("B5 D5 C4 C6 C5 B0 A1 A0");
  });

  test("only 50 shots", async () => {
    const game = await twisted(`if (shots.length >= 50) { message = "Gone"; return; }${FIRE}`);
    const { marks, message } = await clickAll(game, CELL_NAMES.slice(0, 52));
    expect([marks.length, message]).toEqual([50, "Gone"]);
  });

  test("sonar", async () => {
    const near = NEIGHBOURS.map((square) => `shipAt(fleet, nameOf(${square}))`).join(" || ");
    const game = await twisted(`${FIRE}if (${near}) message += " Close!";`);
    await game.act({ button: "place" });
    await clickAll(game, ["A0", "B0", "C0", "D0", "E0"]);
    expect((await game.act({ cell: "F1" })).message).toBe("F1: water. Close!");
    expect((await game.act({ cell: "J9" })).message).toBe("J9: water.");
  });
});

test("a scene keeps what makes sense, within bounds", () => {
  const ship = { row: 9, column: 9, length: 3, across: true };
  const scene = readScene({
    ships: [null, { ...ship, length: 1e9 }, ...Array(500).fill(ship)],
    marks: [{ cell: "Z9", answer: "hit" }, { cell: "A0" }, { cell: "A1", answer: "hit", ship: 7 }],
    message: "a".repeat(9999),
  });
  expect(scene.ships).toEqual(Array(98).fill(ship));
  expect(scene.marks).toEqual([{ cell: "A1", answer: "hit" }]);
  expect(scene.message).toHaveLength(120);
});
