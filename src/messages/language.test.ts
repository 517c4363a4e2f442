import { expect, test } from "vitest";
import { tictactoeError } from "../games/tictactoe/errors.ts";
import { describeError } from "./errors.ts";
import { counted, pickLanguage } from "./language.ts";

test.each([
  [["pt-PT", "en"], "pt-BR"],
  [["fr", "pt-BR", "en"], "pt-BR"],
  [["en_GB.UTF-8", "pt"], "en"],
  [["C"], "en"],
])("%s is spoken to in %s", (tags, language) => {
  expect(pickLanguage(tags)).toBe(language);
});

test("zero is plural", () => {
  expect([0, 1, 2].map((count) => counted(count, "tiro", "tiros"))).toEqual([
    "0 tiros",
    "1 tiro",
    "2 tiros",
  ]);
});

test("an error keeps its details in either language", () => {
  const error = tictactoeError("cell-taken", { cell: "B2" });
  expect(describeError(error, "en")).toBe("B2 is already taken.");
  expect(describeError(error, "pt-BR")).toBe("A casa B2 já está ocupada.");
});
