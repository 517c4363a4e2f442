import fc from "fast-check";
import { expect, test } from "vitest";
import { botNameOf, fileNameOf } from "./fileNames.ts";
import { afterRun, editCode, mergeBots, replaceCode } from "./keptBot.ts";

const CODE = 'export default function bot(view) {\n  return view.legal[0] ?? "U";\n}\n';
const botWith = (code) => ({ code, changed: 5, versions: [], isDeleted: false });
const codesOf = (...bots) =>
  new Set(bots.flatMap((bot) => [bot, ...bot.versions].map(({ code }) => code)).filter(Boolean));

test("a merge loses neither side's code, opens the later one, and changes nothing twice", () => {
  const code = fc.constantFrom("a", "b", "c", "d");
  const version = fc.record({ code, time: fc.nat(3), hasRun: fc.boolean() });
  const bot = fc.record({
    code: fc.option(code),
    changed: fc.nat(3),
    versions: fc.uniqueArray(version, { selector: (each) => each.code }),
    isDeleted: fc.boolean(),
  });
  const property = fc.property(bot, bot, (here, brought) => {
    const merged = mergeBots(here, brought);
    expect(codesOf(merged)).toEqual(codesOf(here, brought));
    expect(merged.code).toBe((brought.changed > here.changed ? brought : here).code);
    expect(mergeBots(merged, brought)).toEqual(merged);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
});

test("every version that ran is kept once, with the time of its last run", () => {
  let bot = botWith("b");
  for (const [time, code] of ["a", "b", "a"].entries()) bot = afterRun(bot, code, time + 10);

  expect(replaceCode(bot, null, 20).versions).toEqual([
    { code: "a", time: 12, hasRun: true },
    { code: "b", time: 11, hasRun: true },
  ]);
});

test.each([
  ["typing over all of it", CODE, "x"],
  ["typing its first letter over all of it", CODE, "e"],
  ["deleting all of it", CODE, ""],
  ["typing over a very short bot", "// mine", "/"],
])("%s keeps the code that was there", (_, before, after) => {
  const { versions } = editCode(botWith(before), before, after, 9);
  expect(versions).toEqual([{ code: before, time: 5, hasRun: false }]);
});

test("an edit keeps what another tab stored unseen, and not each keystroke", () => {
  expect(codesOf(editCode(botWith("theirs"), "mine", "mine!", 9))).toContain("theirs");
  for (const after of [`${CODE}x`, CODE.slice(0, -1), CODE.replace("legal", "l")]) {
    expect(editCode(botWith(CODE), CODE, after, 9).versions).toEqual([]);
  }
});

test.each([
  ["Robô do João", CODE, "Robô-do-João.js"],
  ["typed", "export default (view: unknown) => 'U';", "typed.ts"],
  ["broken", "export default (", "broken.js"],
  ["../a; rm $x", CODE, "a-rm-x.js"],
  ["--help", CODE, "help.js"],
  ["NUL", CODE, "NUL-bot.js"],
  ["🐍", CODE, "bot.js"],
])("the bot %s gets a safe file name", (name, code, fileName) => {
  expect(fileNameOf(name, code)).toBe(fileName);
});

test("a file's bot gets the name without what a browser or an editor added", () => {
  const names = ["Zé v1.2.js", "Zé v1.2.TS", "Zé v1.2 (1).js", "Zé v1.2.js.txt", "Zé v1.2"];
  expect(new Set(names.map(botNameOf))).toEqual(new Set(["Zé v1.2"]));
});
