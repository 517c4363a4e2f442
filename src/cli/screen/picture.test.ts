import { expect, test } from "vitest";
import { padded, widthOf } from "./picture.ts";

test.each([
  ["\x1b[38;5;167mX\x1b[39m █●←", 5],
  ["mac\u0327a\u0303", 4],
  ["漢字", 4],
  ["👩‍🚀", 2],
])("%j takes %i columns", (line, columns) => {
  expect(widthOf(line)).toBe(columns);
  expect(padded(line, 6)).toBe(line + " ".repeat(6 - columns));
});
