import xterm from "@xterm/headless";
import fc from "fast-check";
import { expect, test } from "vitest";
import { difference } from "./display.ts";

const COLUMNS = 5;
const ROWS = 4;

test("only lines that changed are written", () => {
  expect(difference(["ab", "cd", "ef"], ["ab", "x", "ef"], COLUMNS)).toBe("\x1b[2;2Hx\x1b[K");
});

test("differences add up to the latest picture", async () => {
  const line = fc.string({ unit: fc.constantFrom("a", "█"), maxLength: COLUMNS - 1 });
  const pictures = fc.array(fc.array(line, { maxLength: ROWS }), { minLength: 1, maxLength: 5 });

  const property = fc.asyncProperty(pictures, async (shown) => {
    const terminal = new xterm.Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
    const output = shown.map((picture, index) =>
      difference(shown[index - 1] ?? [], picture, COLUMNS),
    );
    await new Promise((done) => terminal.write(`\x1b[?7l${output.join("")}`, done));

    for (let row = 0; row < ROWS; row++) {
      const seen = terminal.buffer.active.getLine(row).translateToString().trim();
      expect(seen).toBe(shown.at(-1)[row] ?? "");
    }
  });
  await fc.assert(property, { numRuns: 25 });
});
