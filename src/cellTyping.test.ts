import { expect, test } from "vitest";
import { CellTyper } from "./cellTyping.ts";

test.each([
  [9, "c5c-55c5-C", "C5 C5 C5 C5", ""],
  [9, "0a", "A0", ""],
  [9, "bc5", "C5", ""],
  [9, "45c", "C5", ""],
  [9, "a10b2", "A1 B2", ""],
  [9, "a11b", "A1 B1", ""],
  [9, "5-", "", "5"],
  [15, "h1212h10h1h", "H12 H12 H10 H1", ""],
  [15, "h-1", "", "H1"],
  [15, "h1c2", "C2", ""],
])("up to column %i, %s names %j and leaves %j", (lastNumber, keys, names, left) => {
  const typer = new CellTyper(lastNumber);
  const finished = [];
  let typing = { typed: "" };
  for (const key of keys) {
    typing = typer.add(typing.typed, key);
    if (typing.name) finished.push(typing.name);
  }
  expect([finished.join(" "), typing.typed]).toEqual([names, left]);
});

test("other keys, and a hyphen outside a name, are left to the game", () => {
  const typer = new CellTyper(9);
  expect([typer.add("", "-"), typer.add("C", "?"), typer.add("C", "up")]).toEqual([
    null,
    null,
    null,
  ]);
});
