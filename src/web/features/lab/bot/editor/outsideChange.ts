import { Transaction, type TransactionSpec } from "@codemirror/state";

/**
 * Turns `before` into `after` without a step to undo. It touches only the part that differs, so
 * the cursor stays in place and the edits around that part can still be undone.
 */
export function outsideChange(before: string, after: string): TransactionSpec {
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
  return {
    changes: { from: sameAtStart, to: before.length - sameAtEnd, insert },
    annotations: Transaction.addToHistory.of(false),
  };
}
