import { readdirSync, readFileSync } from "node:fs";
import { extname, join } from "node:path";
import { expect, test } from "vitest";
import { OLDEST_BROWSERS } from "./targets.ts";
import { tooNewInScript, tooNewInStyles } from "./tooNew.js";

const SITE = "dist/web";
const READERS = { ".js": tooNewInScript, ".css": tooNewInStyles };

/** What the site may name, because it works without it. */
const OPTIONAL = [
  // Used only after asking whether it is there.
  "navigator.share",
  "navigator.wakeLock",
  "navigator.scheduling",
  "Error.captureStackTrace",
  "new OffscreenCanvas",
  // In parts of dependencies that the arcade does not use.
  "Symbol.dispose",
  "new WebTransport",
  // Without it, a board in a lesson is not a whole number of pixels wide.
  "round(",
];

test("the built site needs nothing that the oldest browsers lack", () => {
  const files = readdirSync(SITE, { recursive: true }).filter((file) => READERS[extname(file)]);
  expect(files).toContain("sw.js");

  const found = files.flatMap((file) =>
    READERS[extname(file)](readFileSync(join(SITE, file), "utf8"))
      .filter((feature) => !OPTIONAL.includes(feature))
      .map((feature) => `${file}: ${feature}`),
  );
  expect(found).toEqual([]);
});

test.each([
  "list.toSorted()",
  "list.with(0, 1)",
  "Object.groupBy(list, key)",
  "AbortSignal.any([])",
  "new CompressionStream(format)",
  "/(?<!a)b/",
  "class A{static{}}",
])("a script may not have %s", (code) => {
  expect(tooNewInScript(code)).toHaveLength(1);
});

test.each([
  "a:has(b){top:0}",
  "a{color:color-mix(in srgb,red,blue)}",
  "a{height:3lh}",
  "a{text-wrap:balance}",
  "a{& b{top:0}}",
  "@media (width<=1px){a{top:0}}",
  "@starting-style{a{top:0}}",
])("a style sheet may not have %s", (sheet) => {
  expect(tooNewInStyles(sheet)).not.toEqual([]);
});

test("the notice for older browsers names the targets in both languages", () => {
  const page = readFileSync(join(SITE, "index.html"), "utf8").replace(/\s+/g, " ");
  const { chrome, firefox, safari } = OLDEST_BROWSERS;
  expect(page).toContain(`o Chrome ${chrome}, o Firefox ${firefox}, o Safari ${safari}`);
  expect(page).toContain(`Chrome ${chrome}, Firefox ${firefox}, Safari ${safari}`);
});
