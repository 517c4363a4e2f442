import { expect, test } from "vitest";
import { createRandom, randomBelow, shuffled } from "./random.ts";

function firstWords(random) {
  return Array.from({ length: 4 }, () => random() * 2 ** 32);
}

test("the sequences that recordings depend on never change", () => {
  expect(firstWords(createRandom(0, "apple"))).toMatchInlineSnapshot(`
    [
      175472999,
      3882283120,
      3689194204,
      399583970,
    ]
  `);
  expect(firstWords(createRandom(7, "apple", 3))).toMatchInlineSnapshot(`
    [
      1984676568,
      1891451421,
      4131822882,
      643591264,
    ]
  `);
  expect(firstWords(createRandom(0xffff_ffff, "fleet"))).toMatchInlineSnapshot(`
    [
      565690800,
      2791119745,
      1562443015,
      876356775,
    ]
  `);
  expect(shuffled(createRandom(1, "order"), [..."abcdefgh"]).join("")).toMatchInlineSnapshot(
    `"cbadefhg"`,
  );
});

test.each([
  ["seeds", (number) => createRandom(number, "apple")],
  ["indexes", (number) => createRandom(1, "apple", number)],
])("neighbouring %s give unrelated first draws", (_, randomFor) => {
  const pairs = 25_600;
  const counts = new Array(256).fill(0);
  for (let pair = 0; pair < pairs; pair++) {
    const [one, next] = [0, 1].map((offset) => randomBelow(randomFor(2 * pair + offset), 16));
    counts[one * 16 + next]++;
  }

  const expected = pairs / counts.length;
  const chiSquared = counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  // The 99.9th percentile for 255 degrees of freedom.
  expect(chiSquared).toBeLessThan(331);
});
