/** Estimates with 95% intervals, and histograms. */

export interface Estimate {
  readonly value: number;
  readonly low: number;
  readonly high: number;
}

/** The values from `from` to `to`, both included. */
export interface Bin {
  readonly from: number;
  readonly to: number;
  readonly count: number;
}

/** A result is more than luck if luck alone would do as much less often than this. */
export const UNLIKELY = 0.05;

const Z = 1.96;
/** Student's t for 1 to 10 degrees of freedom. */
const FEW_DEGREES = [12.706, 4.303, 3.182, 2.776, 2.571, 2.447, 2.365, 2.306, 2.262, 2.228];
const ROUND_WIDTHS = [1, 2, 5];

/** Wilson's interval, which also works when none or all of the trials succeed. */
export function share(successes: number, trials: number): Estimate {
  const value = successes / trials;
  const weight = (Z * Z) / trials;
  const middle = (value + weight / 2) / (1 + weight);
  const reach = (Z * Math.sqrt((value * (1 - value) + weight / 4) / trials)) / (1 + weight);

  const low = successes === 0 ? 0 : middle - reach;
  return { value, low, high: successes === trials ? 1 : middle + reach };
}

/** Student's interval. One sample has none, so its ends are `null`. */
export function mean(samples: readonly number[]): Mean | null {
  const count = samples.length;
  if (count === 0) return null;

  const value = sum(samples) / count;
  if (count === 1) return { value, low: null, high: null };

  const variance = sum(samples.map((sample) => (sample - value) * (sample - value))) / (count - 1);
  const reach = studentT(count - 1) * Math.sqrt(variance / count);
  return { value, low: value - reach, high: value + reach };
}

export type Mean = Estimate | { readonly value: number; readonly low: null; readonly high: null };

/** Past the table, a short formula is right to the third decimal. */
function studentT(degrees: number): number {
  return FEW_DEGREES[degrees - 1] ?? Z + 2.372 / degrees + 3.05 / (degrees * degrees);
}

/**
 * The exact sign test: the chance that tosses of a fair coin split at least as unevenly as `heads`
 * and `tails`, either way. It is exact up to 1,000 tosses.
 */
export function chanceOfSplit(heads: number, tails: number): number {
  const tosses = heads + tails;
  let chanceOfCount = 0.5 ** tosses;
  let oneWay = 0;
  for (let count = 0; count <= Math.min(heads, tails); count++) {
    oneWay += chanceOfCount;
    chanceOfCount *= (tosses - count) / (count + 1);
  }
  return Math.min(1, 2 * oneWay);
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** One histogram for each group of whole numbers, all on the same bins of a round width. */
export function histograms(groups: readonly (readonly number[])[], mostBins: number): Bin[][] {
  const values = groups.flat().sort((one, other) => one - other);
  if (values.length === 0) return groups.map(() => []);

  const [least, most] = [values[0], values[values.length - 1]];
  const width = binWidth(least, most, mostBins);
  const first = Math.floor(least / width);

  return groups.map((group) => {
    const counts = new Array<number>(Math.floor(most / width) - first + 1).fill(0);
    for (const value of group) counts[Math.floor(value / width) - first]++;

    return counts.map((count, index) => {
      const from = (first + index) * width;
      return { from, to: from + width - 1, count };
    });
  });
}

function binWidth(least: number, most: number, mostBins: number): number {
  const fits = (width: number): boolean =>
    Math.floor(most / width) - Math.floor(least / width) < mostBins;

  for (let scale = 1; ; scale *= 10) {
    const width = ROUND_WIDTHS.map((round) => round * scale).find(fits);
    if (width) return width;
  }
}
