/** Times the built library on one level. Plain JavaScript, so that no compiler adds to its memory. */
import { readFileSync } from "node:fs";

/** @type {typeof import("../src/index.ts")} */
const { parseMap, solveLevel } = await import(
  new URL("../dist/node/index.js", import.meta.url).href
);

const [file, runs] = process.argv.slice(2);
const level = parseMap(readFileSync(file));
const times = Array.from({ length: Number(runs) }, () => {
  const start = performance.now();
  solveLevel(level);
  return performance.now() - start;
});

console.log(
  JSON.stringify({ times, peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }),
);
