/** Times a built library on one level. Plain JavaScript, so that no compiler adds to its memory. */
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [library, file, runs] = process.argv.slice(2);

/** @type {typeof import("../src/index.ts")} */
const { parseMap, solveLevel } = await import(pathToFileURL(library).href);

const level = parseMap(readFileSync(file));
const times = Array.from({ length: Number(runs) }, () => {
  const before = process.cpuUsage();
  solveLevel(level);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
});

console.log(
  JSON.stringify({ times, peakMegabytes: (process.resourceUsage().maxRSS * 1024) / 1e6 }),
);
