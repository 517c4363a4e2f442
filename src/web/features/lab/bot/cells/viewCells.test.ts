import { expect, test } from "vitest";
import { games, helperBoards } from "../../../../../games/registry.ts";
import { createBot, startMatch } from "../../../../../library.ts";
import { itsIndex, itsValue } from "../../../../play/labCells.ts";
import { cellsAt, holdsCells } from "./viewCells.ts";

test("a path lights the cell that it is, or the cells that it holds", () => {
  const match = startMatch(games["snake-battle"], { width: 7, height: 7 }, 1);
  const bot = createBot(match.game, "easy", 1);
  for (let count = 0; count < 4; count++) match.play(bot(match.view()));
  const view = match.view();
  const grid = { values: { "snakes.*.body.*": itsValue } };
  const lit = (path) => cellsAt(helperBoards["snake-battle"], grid, view, path);

  expect(lit("snakes.1.body.2")).toEqual([view.snakes[1].body[2]]);
  expect(lit("snakes.1")).toEqual([...new Set(view.snakes[1].body)]);
  expect(lit("snakes")).toEqual([...new Set(view.snakes.flatMap(({ body }) => body))]);
  expect([lit("snakes.0.health"), lit("snakes.3.body.0"), lit("turn")]).toEqual([[], [], []]);
  const paths = ["snakes", "snakes.1.body", "snakes.1.health", "snake"];
  expect(paths.map((path) => holdsCells([grid], path))).toEqual([true, true, false, false]);
});

test("a cell may be a name or an index, and null is none", () => {
  const view = startMatch(games.tictactoe).view();
  const grid = { values: { "legal.*": itsValue, "cells.*": itsIndex, last: itsValue } };
  const lit = (path) => cellsAt(helperBoards.tictactoe, grid, view, path);
  expect(["legal.5", "cells.7", "last"].map(lit)).toEqual([[5], [7], []]);
});
