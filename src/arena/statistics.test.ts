import fc from "fast-check";
import { expect, test } from "vitest";
import { histograms, mean, share, sum } from "./statistics.ts";

test.each([
  [0, 10, 0, 0.2775],
  [10, 10, 0.7225, 1],
  [50, 100, 0.4038, 0.5962],
  [1, 20, 0.0089, 0.2361],
])("Wilson's interval for %i of %i", (successes, trials, low, high) => {
  expect(share(successes, trials)).toEqual({
    value: successes / trials,
    low: expect.closeTo(low, 3),
    high: expect.closeTo(high, 3),
  });
});

test.each([
  [2, 12.706],
  [10, 2.262],
  [12, 2.201],
  [30, 2.045],
  [100, 1.984],
])("a mean of %i samples uses Student's t of %f", (count, t) => {
  // Half are -1 and half 1, so the standard error is 1 / √(count - 1).
  const { value, high } = mean(Array.from({ length: count }, (_, index) => (index % 2) * 2 - 1));
  expect(value).toBe(0);
  expect(high * Math.sqrt(count - 1)).toBeCloseTo(t, 2);
});

test("no sample has no mean, and one has no interval", () => {
  expect(mean([])).toBeNull();
  expect(mean([7])).toEqual({ value: 7, low: null, high: null });
});

test("histograms share few bins, and count every value in the bin that holds it", () => {
  const groups = fc.array(fc.array(fc.nat(5000)), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(groups, (values) => {
      const all = histograms(values, 10);
      for (const [index, bins] of all.entries()) {
        expect(bins.length).toBeLessThanOrEqual(10);
        expect(bins.map((bin) => bin.from)).toEqual(all[0].map((bin) => bin.from));
        expect(sum(bins.map((bin) => bin.count))).toBe(values[index].length);
        for (const { from, to, count } of bins) {
          expect(values[index].filter((value) => value >= from && value <= to).length).toBe(count);
        }
      }
    }),
  );
});
