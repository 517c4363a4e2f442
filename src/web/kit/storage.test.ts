import * as v from "valibot";
import { expect, test } from "vitest";
import { entries } from "./storage.testing.ts";
import { stored, writeEntry } from "./storage.ts";

const scores = v.record(v.string(), v.number());

test("a table loses only its unreadable rows", () => {
  writeEntry("mixed", { one: 1, two: "two", three: 3 });
  expect(stored("mixed", scores, {}).value).toEqual({ one: 1, three: 3 });
});

test("an entry of the wrong shape gives way to the fallback", () => {
  writeEntry("wrong", "scores");
  expect(stored("wrong", scores, { none: 0 }).value).toEqual({ none: 0 });
  expect(entries.has("recreio:wrong")).toBe(false);
});
