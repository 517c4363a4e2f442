import fc from "fast-check";
import { expect, test } from "vitest";
import { GameError, loadMatch, snake, startMatch, tictactoe } from "../index.ts";

const RECORDING = {
  format: "recreio-recording",
  version: 1,
  game: "tictactoe",
  rules: 1,
  setup: { width: 3, height: 3, line: 3 },
  seed: 9,
  moves: "B2,A1@1,resign@1",
};

const edited = (changes) => JSON.stringify({ ...RECORDING, ...changes });

const nested = (depth) => "[".repeat(depth) + "]".repeat(depth);

test("brackets and quotes inside a text do not count as nesting", () => {
  const meta = { note: `\\"${"[".repeat(500)}` };
  expect(loadMatch(edited({ meta })).meta).toEqual(meta);
});

test("a recording keeps each move's seat", () => {
  const match = startMatch(tictactoe, {}, 9);
  match.play("B2");
  match.play("A1");
  match.play("resign", 1);
  expect(JSON.parse(match.save())).toEqual(RECORDING);
});

test("repeated moves are written once", () => {
  const match = startMatch(snake, {}, 1);
  for (const move of "RRRUU") match.play(move);
  expect(JSON.parse(match.save()).moves).toBe("R*3,U*2");
});

test("meta survives, unknown keys included", () => {
  const meta = { players: ["João"], future: { nested: [1] } };
  expect(JSON.parse(loadMatch(edited({ meta })).save()).meta).toEqual(meta);
});

test("a byte-order mark, indentation and Windows line ends make no difference", () => {
  const text = `\uFEFF${JSON.stringify(RECORDING, null, 2).replaceAll("\n", "\r\n")}\r\n`;
  expect(loadMatch(text).save()).toBe(edited({}));
});

test.each([
  ["recording-unreadable", edited({}).slice(0, -9)],
  ["recording-unreadable", '{"name":"another app"}'],
  ["recording-not-text", Buffer.from(edited({}))],
  ["recording-newer", edited({ version: 2 })],
  ["recording-newer", edited({ rules: 2 })],
  ["recording-damaged", edited({ seed: undefined })],
  ["recording-damaged", edited({ moves: "B2,,A1@1" })],
  ["recording-damaged", edited({ moves: "B2," })],
  ["recording-bad-move", edited({ moves: "B2,B2@1" })],
  ["recording-bad-move", edited({ moves: "B2,A1" })],
  ["recording-too-large", edited({ meta: { note: "ã".repeat(8_400_000) } })],
  ["match-too-long", edited({ game: "snake", setup: {}, moves: "R*2500000,U*2500001" })],
  ["match-too-long", edited({ game: "caper", setup: {}, moves: "0:9*20001" })],
  ["recording-too-complex", edited({ meta: 0 }).replace(/0}$/, `{"a":${nested(100_000)}}}`)],
  ["recording-too-complex", edited({ meta: { many: Array(130_000).fill({}) } })],
  ["recording-too-complex", edited({ setup: JSON.parse(`{"width":${nested(200)}}`) })],
  ["game-unknown", edited({ game: "constructor" })],
])("refusal %#: %s", (code, text) => {
  expect(() => loadMatch(text)).toThrow(expect.objectContaining({ code }));
});

test("naming the game checks it", () => {
  expect(() => loadMatch(edited({}), snake)).toThrow('is of "tictactoe", not of "snake"');
});

test("any damage gives a match or a GameError", () => {
  const property = fc.property(
    fc.constantFrom(...Object.keys(RECORDING)),
    fc.jsonValue(),
    (key, value) => {
      try {
        expect(loadMatch(edited({ [key]: value })).game).toBe(tictactoe);
      } catch (error) {
        expect(error).toBeInstanceOf(GameError);
      }
    },
  );
  fc.assert(property, { numRuns: 1000 });
});
