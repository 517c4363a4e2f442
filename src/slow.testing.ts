/** A test that is costly by nature runs a small case in `npm test`, and all of it in `test:slow`. */
import { test } from "vitest";

/** Declares the test twice: `check` gets the `small` input, and in a slow test the `full` one. */
export function testSmallAndFull(name, { small, full }, check) {
  test(name, () => check(small));
  test(`${name}, in full`, { tags: "slow" }, () => check(full));
}

/** The options of a test that is slow for only some of its cases. */
export function slowIf(isSlow) {
  return { tags: isSlow ? ["slow"] : [] };
}
