import { readFileSync } from "node:fs";
import fc from "fast-check";
import { expect, test } from "vitest";
import { GameError } from "../core/errors.ts";
import { checkBackupSize, formatBackup, matchesIn, parseBackup } from "./backup.ts";

const SAMPLE = readFileSync("e2e/samples/backup-1.json", "utf8");
const sample = parseBackup(SAMPLE);

function read(text) {
  const backup = parseBackup(text);
  return {
    ...backup,
    ends: matchesIn(backup, ({ game, outcome }) => `${game.id} ${outcome.reason}`),
  };
}

function withMatch(changes) {
  const recording = JSON.stringify({ ...JSON.parse(sample.history[0]), ...changes });
  return formatBackup({ entries: {}, history: [sample.history[1], recording] });
}

test("the checked-in backup opens whole", () => {
  expect(read(SAMPLE).ends.toSorted()).toEqual([
    "battleship sunk",
    "caper escaped",
    "snake crashed",
    "tictactoe draw",
    "tictactoe line",
    "tictactoe line",
  ]);
  expect(parseBackup(formatBackup(sample))).toEqual(sample);
});

test("a byte-order mark, Windows line ends, layout and the order of keys make no difference", () => {
  const file = JSON.parse(SAMPLE);
  const reversed = Object.fromEntries(Object.entries(file.entries).reverse());
  expect(parseBackup(`\uFEFF${SAMPLE.replaceAll("\n", "\r\n")}`)).toEqual(sample);
  expect(parseBackup(JSON.stringify({ ...file, entries: reversed }))).toEqual(sample);
});

test.each([
  ["backup-foreign", ""],
  ["backup-foreign", '{"app":"another","version":1}'],
  ["backup-foreign", sample.history[0]],
  ["backup-cut", SAMPLE.slice(0, -200)],
  ["backup-cut", SAMPLE.replace("chalkboard", "paper")],
  ["backup-newer", SAMPLE.replace(/"version": 1/, '"version": 2')],
  ["backup-newer", withMatch({ rules: 2 })],
  ["backup-bad-match", withMatch({ moves: "Z99" })],
])("refusal %#: %s", (code, text) => {
  expect(() => read(text)).toThrow(expect.objectContaining({ code }));
});

test("too much is refused before any move is played", () => {
  const endless = JSON.stringify({ ...JSON.parse(sample.history[0]), moves: "R*5000000" });
  const tooLarge = expect.objectContaining({ code: "backup-too-large" });
  expect(() => formatBackup({ entries: {}, history: Array(41).fill(endless) })).toThrow(tooLarge);
  const leaps = JSON.stringify({ ...JSON.parse(endless), game: "caper", moves: "0:9*20000" });
  expect(() => formatBackup({ entries: {}, history: Array(41).fill(leaps) })).toThrow(tooLarge);
  expect(() => read(SAMPLE.replace("{", `{"a":${"[".repeat(100_000)}`))).toThrow("100 deep");
  expect(() => checkBackupSize(256 * 1024 * 1024 + 1)).toThrow(tooLarge);
});

test("any damage is refused with a GameError, unless it leaves the content as it was", () => {
  const whole = read(SAMPLE);
  const property = fc.property(
    fc.nat(SAMPLE.length),
    fc.nat(20),
    fc.string({ maxLength: 4 }),
    (at, cut, junk) => {
      let outcome = null;
      try {
        outcome = read(SAMPLE.slice(0, at) + junk + SAMPLE.slice(at + cut));
      } catch (error) {
        expect(error).toBeInstanceOf(GameError);
        return;
      }
      expect(outcome).toEqual(whole);
    },
  );
  fc.assert(property, { numRuns: 1000 });
});
