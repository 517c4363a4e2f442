import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { randomLevels } from "../games/caper/levels.testing.ts";
import { formatMap } from "../games/caper/map.ts";
import { REFERENCE_MAP } from "../games/caper/referenceMap.ts";
import { formatLevelLink, parseLevelLink } from "../web/games/caper/levelLink.ts";
import { formatLink, LONGEST_LINK, parseLink, seal } from "./link.ts";
import { refusal, SAMPLES } from "./links.testing.ts";
import { tidyName } from "./names.ts";

const SEEDED = { seed: 7, numRuns: 200 };
const LIMIT = 4096;

const SAMPLE = SAMPLES.level;

test("the sample of version 1 opens", () => {
  expect(parseLevelLink(SAMPLE)).toEqual({ name: "Ação 1", map: REFERENCE_MAP });
});

test("any text comes back, from a link that ends in a letter or digit", () => {
  const property = fc.property(
    fc.string({ unit: "grapheme", maxLength: 200, size: "max" }),
    (text) => {
      const data = formatLink(text);
      expect(data).toMatch(/^1[\w-]*[a-z0-9]$/);
      expect(parseLink(data, LIMIT)).toBe(text);
    },
  );
  fc.assert(property, SEEDED);
});

test("any level comes back with its name", () => {
  const property = fc.property(randomLevels, fc.string({ unit: "binary" }), (level, name) => {
    const map = formatMap(level);
    expect(parseLevelLink(formatLevelLink({ name, map }))).toEqual({ name: tidyName(name), map });
  });
  fc.assert(property, { ...SEEDED, numRuns: 30 });
});

test("a link cut anywhere is reported as cut", () => {
  for (let length = 0; length < SAMPLE.length; length++) {
    expect(refusal(() => parseLevelLink(SAMPLE.slice(0, length)))).toBe("link-cut");
  }
});

test("a link with a character changed or dropped is refused", () => {
  const slips = fc.constantFrom("", ..."aZ09-_%é/");
  const property = fc.property(fc.nat(SAMPLE.length - 1), slips, (at, slip) => {
    fc.pre(slip !== SAMPLE[at]);
    const damaged = SAMPLE.slice(0, at) + slip + SAMPLE.slice(at + 1);
    expect(refusal(() => parseLevelLink(damaged))).toBe("link-cut");
  });
  fc.assert(property, SEEDED);
});

test("junk under a good checksum is refused as damaged", () => {
  const property = fc.property(fc.uint8Array({ maxLength: 300, size: "max" }), (bytes) => {
    expect(refusal(() => parseLevelLink(seal("1", bytes)))).toBe("link-damaged");
  });
  fc.assert(property, SEEDED);
});

test("a newer version is refused as newer", () => {
  const data = seal("2", deflateSync(strToU8("text")));
  expect(refusal(() => parseLink(data, LIMIT))).toBe("link-newer");
});

test("inflating stops at the limit, before it meets a broken end", () => {
  const packed = deflateSync(new Uint8Array(1_000_000));
  const data = seal("1", packed.subarray(0, -10));
  expect(refusal(() => parseLink(data, LIMIT))).toBe("link-too-large");
  expect(refusal(() => parseLink(data, 2_000_000))).toBe("link-damaged");
  expect(parseLink(formatLink("x".repeat(LIMIT)), LIMIT)).toHaveLength(LIMIT);
});

test("what is too long for a link is neither written nor read", () => {
  const noise = fc.sample(fc.double(), { seed: 7, numRuns: 3000 }).join();
  expect(refusal(() => formatLink(noise))).toBe("link-too-long");
  expect(refusal(() => parseLink("a".repeat(LONGEST_LINK + 1), LIMIT))).toBe("link-too-long");
});

test("a name is one short line, and otherwise stays as typed", () => {
  expect(tidyName(" <b>a\u202e\n\tc\u0327</b> ")).toBe("<b>a ç</b>");
  expect(tidyName("🙂".repeat(99))).toBe("🙂".repeat(60));
});
