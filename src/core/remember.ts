/**
 * Keeps the latest result of `compute`, and gives it again while the key stays the same. A bot
 * imagines one position thousands of times in a row, so one result is enough.
 */
export function rememberingLast<Input, Output>(
  keyOf: (input: Input) => string,
  compute: (input: Input) => Output,
): (input: Input) => Output {
  let last: { key: string; output: Output } | undefined;
  return (input) => {
    const key = keyOf(input);
    if (last?.key !== key) last = { key, output: compute(input) };
    return last.output;
  };
}
