/** How long the built command takes to answer, beside a Node script that does nothing. */
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { percentile, report } from "./figures.ts";

const RUNS = 31;
const ALLOWANCE_MS = 50;

function millisecondsOf(...args: string[]): number {
  const start = performance.now();
  // Variables such as NODE_EXTRA_CA_CERTS slow every start, which would flatter the comparison.
  execFileSync(process.execPath, args, { env: {} });
  return performance.now() - start;
}

export function run(): void {
  const folder = mkdtempSync(join(tmpdir(), "recreio-"));
  const emptyScript = join(folder, "empty.js");
  writeFileSync(emptyScript, "");

  // By turns, so that a busy spell slows both alike.
  const pairs = Array.from({ length: RUNS }, () => [
    millisecondsOf(emptyScript),
    millisecondsOf("dist/node/cli/main.js", "--version"),
  ]);
  rmSync(folder, { recursive: true });

  const [empty, version] = [0, 1].map((side) =>
    percentile(
      pairs.map((pair) => pair[side]),
      0.5,
    ),
  );
  const atMost = Math.floor(2 * empty + ALLOWANCE_MS);
  report({ name: "An empty Node script", value: empty, unit: "ms" });
  report({ name: "recreio --version", value: version, unit: "ms", atMost });
}
