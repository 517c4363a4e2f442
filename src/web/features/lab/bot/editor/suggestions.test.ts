import { expect, test } from "vitest";
import { games } from "../../../../../games/registry.ts";
import { importOf, sampleView, suggest } from "./suggestions.ts";

const vocabulary = {
  language: "pt-BR",
  fields: { snakes: "All of them. `body` has cells.", seat: "Yours.", setup: "The `width`." },
  helpers: [{ name: "isSafe", call: "isSafe(view)", meaning: "Is it?" }],
  view: { snakes: [{ body: [1], health: 9 }], seat: 0, setup: { width: 5 } },
};

function suggestAtEnd(code) {
  const [word] = code.match(/\w*$/);
  return suggest(code.slice(0, code.length - word.length), word, vocabulary);
}

test.each([
  ["return view.", ["snakes", "seat", "setup"]],
  ["f(...view.SE", ["seat", "setup"]],
  ["view.seat", []],
  ["view.setup?.", ["width"]],
  ["view.snakes[view.seat].", ["body", "health"]],
  ["view.snakes[view.sn", ["snakes"]],
  ["view.snakes[0].body.l", ["length"]],
  ["const me = view.snakes[view.seat];\nme.h", ["health"]],
  ["for (const one of view.snakes) one.b", ["body"]],
  ["export default (v) => v.sn", ["snakes"]],
  ["const a = a.b;\na.", []],
  ["view.seat.", []],
  ["view.nothing.here.", []],
  ["other.view.", []],
  ["// view.", []],
  ['"view.', []],
  ["if (is", ["isSafe"]],
  ["const is", []],
  ["i", []],
])("after %j come %j", (code, names) => {
  expect(suggestAtEnd(code).map(({ name }) => name)).toEqual(names);
});

test("an inner field takes its sentence from the outer field's meaning", () => {
  expect(suggestAtEnd("view.snakes[0].b")[0].meaning).toBe("`body` has cells.");
});

test.each([
  ["f();", { from: 0, insert: 'import { isSafe } from "recreio";\n' }],
  ['import { a } from "recreio";\nf();', { from: 8, insert: " isSafe," }],
  ['import { a, isSafe } from "recreio";\nf();', null],
  ["const isSafe = 1;\nf();", null],
  ["import { is", null],
])("taking a helper in %j imports it by %j", (code, change) => {
  expect(importOf("isSafe", code, code.length)).toEqual(change);
});

test.each(Object.values(games))("$id has a sample view", (game) => {
  expect(sampleView(game, {})).toHaveProperty("setup");
});
