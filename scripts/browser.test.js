import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findBrowser } from "./browser.js";

test("CHROME_PATH comes first, then the PATH, and a wrong CHROME_PATH is an error", () => {
  const PATH = mkdtempSync(join(tmpdir(), "recreio-"));
  onTestFinished(() => rmSync(PATH, { recursive: true }));
  const [edge, own] = [join(PATH, "microsoft-edge"), join(PATH, "own")];
  writeFileSync(edge, "");
  writeFileSync(own, "");

  expect(findBrowser({ PATH })).toBe(edge);
  expect(findBrowser({ PATH, CHROME_PATH: own })).toBe(own);
  expect(() => findBrowser({ PATH, CHROME_PATH: `${own}2` })).toThrow("no such file");
});
