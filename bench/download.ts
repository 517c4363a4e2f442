/** The size of what a first visit downloads. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describeBuild } from "../scripts/serviceWorker.ts";
import { report } from "./figures.ts";

const SITE = "dist/web";

function reportSize(name: string, files: readonly string[], atMost: number): void {
  const contents = files.map((file) => readFileSync(join(SITE, file)));
  const kilobytes = (all: Buffer[]): number => Buffer.concat(all).length / 1000;

  const compressed = contents.map((content) => gzipSync(content));
  report({ name: `${name}, gzip`, value: kilobytes(compressed), unit: "kB", atMost });
  report({ name: "  Baseline: not compressed", value: kilobytes(contents), unit: "kB" });
}

export function run(): void {
  const page = readFileSync(join(SITE, "index.html"), "utf8");
  reportSize("The home page's scripts", page.match(/assets\/[\w.-]+\.js/g) ?? [], 40);
  reportSize("All that is stored for offline use", describeBuild(SITE).files, 1000);
}
