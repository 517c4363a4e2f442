import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import postcss from "postcss";
import { expect, test } from "vitest";
import { SCREEN_SIZES } from "../src/web/kit/ui/screenSizes.ts";
import { screenSizes } from "./screenSizes.ts";

const USES_TOKENS = /^(font|font-size|(row-|column-|--)?gap|(padding|margin)[a-z-]*)$/;
/** Below 1px, a length is in the units of an SVG drawing. */
const RAW_LENGTH = /(?<![\w.])([1-9][\d.]*px|[\d.]+rem)\b/;

/** Gives what a sheet writes out although a token exists for it. */
function rawValues(sheet) {
  const found = [];
  const root = postcss.parse(sheet);
  root.walkDecls(USES_TOKENS, (declaration) => {
    const [beforeLineHeight] = declaration.value.split(" / ");
    if (RAW_LENGTH.test(beforeLineHeight)) found.push(declaration.toString());
  });
  root.walkAtRules("media", ({ params }) => {
    if (Object.values(SCREEN_SIZES).some((query) => params.includes(query))) found.push(params);
  });
  return found;
}

test("raw values are told from tokens", () => {
  const raw = ["gap: 7px", "font: 700 0.9rem serif", "margin-top: -3px"];
  const fine = ["gap: var(--space-1)", "font: 0.45px serif", "padding: 0 1em", "width: 7px"];
  expect(rawValues(`a { ${[...raw, ...fine].join(";")} }`)).toEqual(raw);
  expect(rawValues("@media (max-height: 520px) {} @media (--short) {}")).toHaveLength(1);
});

test("style sheets take font sizes, spaces and screen sizes from the tokens", () => {
  // support.css is for browsers that are too old for the rest.
  const sheets = readdirSync("src/web", { recursive: true }).filter(
    (path) => path.endsWith(".css") && path !== "support.css",
  );
  expect(sheets).not.toEqual([]);
  const found = sheets.flatMap((path) =>
    rawValues(readFileSync(join("src/web", path), "utf8")).map((value) => `${path}: ${value}`),
  );
  expect(found).toEqual([]);
});

test("the build writes out a screen size, and refuses an unknown one", () => {
  const build = (sheet) => postcss([screenSizes]).process(sheet).css;
  expect(build("@media print and (--tall) {}")).toBe(`@media print and ${SCREEN_SIZES.tall} {}`);
  expect(() => build("@media (--huge) {}")).toThrow("huge");
});
