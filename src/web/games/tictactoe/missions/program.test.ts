import { describe, expect, test } from "vitest";
import { runInNode, testProgram } from "../../../play/missions/missions.testing.ts";
import { missionProgram, wholeProgram } from "../../../play/missions/program.ts";
import { after, EMPTY, GRID, openCells } from "../lesson/positions.ts";
import { centreOf } from "../strokes.ts";
import { program } from "./program.ts";
import { cellsIn, readScene } from "./scene.ts";

const missionCalled = (name) => program.missions.find(({ id }) => id === `tictactoe-${name}`);

function edited(code, from, to) {
  expect(code).toContain(from);
  return code.replace(from, to);
}

/** A mission's solution with one slip in it. */
const slip = (name, from, to) => missionCalled(name).texts.en.solution.replace(from, to);

testProgram(program, {
  "tictactoe-click": {
    right:
      "const third = (n) => (n >= 100) + (n >= 200); const cellAt = (x, y) => third(x) + 3 * third(y);",
    wrong: [
      [slip("click", "row * 3 + column", "column * 3 + row"), "swapped"],
      [slip("click", "row * 3", "row"), "multiply the row by 3"],
      [slip("click", "Math.floor(y / 100)", "y / 100"), "is whole"],
      [slip("click", "floor(y", "round(y"), "Round down"],
    ],
  },
  "tictactoe-bit": {
    right: "function bitOf(cell) { return cell === 0 ? 1 : 2 * bitOf(cell - 1); }",
    wrong: [
      [slip("bit", "1 << cell", "cell << 1"), "on the left"],
      [slip("bit", "1 << cell", "2 ^ cell"), "not a power"],
      [slip("bit", "return", ""), "`return` missing"],
    ],
  },
  "tictactoe-play": {
    right: "function play(marks, cell) { return marks & bitOf(cell) ? marks : marks + 2 ** cell; }",
    wrong: [
      [slip("play", "|", "+"), "on already"],
      [slip("play", "|", "||"), "another sign"],
      [slip("play", "|", "&"), "with one `|`"],
    ],
  },
  "tictactoe-can-play": {
    right: "function canPlay(a, b, cell) { return ~(a + b) & (1 << cell); }",
    wrong: [
      [slip("can-play", "(taken & bit)", "taken & bit"), "brackets"],
      [slip("can-play", "xs | os", "xs"), "both bitboards"],
      [slip("can-play", "taken & bit", "taken & nothing"), "an error"],
    ],
  },
  "tictactoe-win": {
    right:
      "const checkWin = (m) => [7, 56, 448, 73, 146, 292, 273, 84].find((k) => (m | k) === m);",
    wrong: [
      [slip("win", "(marks & mask) === mask", "marks & mask"), "Part of a line"],
      [slip("win", "(marks & mask)", "marks"), "off the line"],
      [slip("win", "return true;", "return true; else return false;"), "every mask"],
    ],
  },
  "tictactoe-bot": {
    right: `function botMove(me, you) {
      const cells = freeCells(me, you).reverse();
      const ending = (marks) => cells.find((cell) => checkWin(marks | (1 << cell)));
      return ending(me) ?? ending(you) ?? cells[Math.floor(Math.random() * cells.length)];
    }`,
    wrong: [
      [slip("bot", "play(theirs", "play(mine"), "X wins on the next move"],
      [slip("bot", "  }\n  for (const cell of cells) {\n", ""), "Blocking can wait"],
      [slip("bot", "pickOne(cells)", "cells[0]"), "always `0`"],
      [slip("bot", "pickOne(cells)", "4"), "a free cell"],
    ],
  },
  "tictactoe-recursion": {
    right: `function countGames(a, b) {
      if (checkWin(b) || (a | b) === 511) return 1;
      return freeCells(a, b).reduce((sum, cell) => sum + countGames(b, play(a, cell)), 0);
    }`,
    wrong: [
      [slip("recursion", "(theirs, next)", "(next, theirs)"), "rival's turn"],
      [slip("recursion", "if (checkWin(theirs)) return 1;", ""), "game is over"],
    ],
  },
  "tictactoe-minimax": {
    right: `function minimax(a, b) {
      if (checkWin(b)) return -1;
      const replies = freeCells(a, b).map((cell) => minimax(b, play(a, cell)));
      return replies.length > 0 ? -Math.min(...replies) : 0;
    }`,
    wrong: [
      [slip("minimax", "-minimax", "minimax"), "turn the sign"],
      [slip("minimax", "(theirs, next)", "(next, theirs)"), "rival first"],
    ],
  },
});

async function started(source, seed = 1) {
  const code = await runInNode(source, seed);
  await code.call("start", seed);
  async function click(cell) {
    const [x, y] = centreOf(cell, 3);
    return readScene(await code.call("act", { x, y }));
  }
  return click;
}

/** The game on a mission's starter or solution, after some clicks. */
async function sceneAfter(name, version, cells) {
  const mission = missionCalled(name);
  const code = mission.texts.en[version];
  const click = await started(missionProgram(program, { mission, code, language: "en" }));
  let scene = null;
  for (const cell of cells) scene = await click(cell);
  return scene;
}

/** X always takes the first cell that it is allowed. */
async function playOut(click) {
  for (let cell = 0; cell < 9; cell++) {
    const scene = await click(cell);
    if (scene.result) return scene;
  }
}

test.each([
  ["click", [7], (scene) => scene.cell === 7],
  ["bit", [7], (scene) => scene.xs === 128],
  ["play", [7, 0], (scene) => scene.xs === 129],
  ["can-play", [7, 7], (scene) => scene.refused],
  ["recursion", [4], (scene) => scene.games > 1000],
  ["minimax", [4], (scene) => scene.scores[1] === -1 && scene.scores[0] === 0],
])("the %s mission brings a part of the board to life", async (name, cells, works) => {
  expect(works(await sceneAfter(name, "starter", cells))).toBe(false);
  expect(works(await sceneAfter(name, "solution", cells))).toBe(true);
});

test("the finished game follows the real rules, beats a careless X and starts again", async () => {
  const click = await started(wholeProgram(program, "pt-BR"));
  let state = EMPTY;
  let scene = null;
  while (!state.outcome) {
    const [cell] = openCells(state);
    scene = await click(cell);
    state = after(state, cell);
    const [reply] = cellsIn(scene.os & ~Number(state.marks[1]));
    if (!state.outcome) state = after(state, reply);
    expect([scene.xs, scene.os]).toEqual(state.marks.map(Number));
    expect(scene.result !== null).toBe(state.outcome !== null);
  }
  expect([scene.result, state.outcome.winners]).toEqual(["O", [1]]);
  expect(await click(0)).toMatchObject({ xs: 0, os: 0, result: null });
});

describe("the twists, made as their hints say", () => {
  const whole = wholeProgram(program, "en");
  const hasLine = (marks) => GRID.lines.some(({ mask }) => (BigInt(marks) & mask) === mask);

  test("three in a line loses", async () => {
    let source = edited(whole, 'xs)) return "X"', 'xs)) return "O"');
    source = edited(source, 'os)) return "O"', 'os)) return "X"');
    source = edited(source, "return -1", "return 1");
    const click = await started(source);
    const { result, xs, os } = await playOut(click);
    expect(result).toBe("O");
    expect([hasLine(xs), hasLine(os)]).toEqual([true, false]);
  });

  test("a square wins too", async () => {
    const source = edited(whole, "273, 84,", "273, 84, 27, 54, 216, 432,");
    const squareOfX = "game = { xs: 1 + 2 + 8, os: 4 + 64, result: null }";
    const staged = (code) => edited(code, "game = { xs: 0, os: 0, result: null }", squareOfX);
    expect((await (await started(staged(source)))(4)).result).toBe("X");
    expect((await (await started(staged(whole)))(4)).result).toBeNull();
  });

  test("nobody takes the centre", async () => {
    const head = "function canPlay(xs, os, cell) {";
    const click = await started(edited(whole, head, `${head} if (cell === 4) return false;`));
    expect(await click(4)).toMatchObject({ xs: 0, refused: true });
    const { xs, os } = await playOut(click);
    expect(cellsIn(xs | os)).not.toContain(4);
  });
});

test("a wrong field of a scene is dropped, and the rest is kept", () => {
  const sent = { xs: -1, os: 5, cell: 4.5, click: { x: 1e9, y: 0 }, scores: Array(99).fill(1) };
  const kept = { xs: 0, os: 5, cell: null, answer: "`4.5`", click: null, scores: [] };
  expect(readScene(sent)).toMatchObject(kept);
});
