/** The one part of a text that must be replaced to turn it into another. */
export interface Difference {
  readonly from: number;
  readonly to: number;
  readonly insert: string;
}

/** It leaves out all that the two texts share at their start and at their end. */
export function differenceOf(before: string, after: string): Difference {
  const shorter = Math.min(before.length, after.length);
  let sameAtStart = 0;
  while (sameAtStart < shorter && before[sameAtStart] === after[sameAtStart]) sameAtStart++;
  let sameAtEnd = 0;
  while (
    sameAtStart + sameAtEnd < shorter &&
    before.at(-1 - sameAtEnd) === after.at(-1 - sameAtEnd)
  )
    sameAtEnd++;

  const insert = after.slice(sameAtStart, after.length - sameAtEnd);
  return { from: sameAtStart, to: before.length - sameAtEnd, insert };
}
