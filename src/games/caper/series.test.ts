import { expect, test } from "vitest";
import { findSeries } from "./series.ts";

function seriesOf(...names) {
  return findSeries(names.map((name) => ({ name }))).map(({ stem, levels, gapAt }) => [
    stem,
    levels.map(({ name }) => name),
    gapAt,
  ]);
}

test("a series is in order of number, however its names are spelled", () => {
  expect(seriesOf("Médio 2", "medio_03", "Medio01", "Castelo")).toEqual([
    ["Médio", ["Medio01", "Médio 2", "medio_03"], null],
  ]);
});

test("a series ends where the next number is missing", () => {
  expect(seriesOf("A01", "A02", "A04", "B02")).toEqual([
    ["A", ["A01", "A02"], 3],
    ["B", [], 1],
  ]);
});
