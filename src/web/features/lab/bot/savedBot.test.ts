import fc from "fast-check";
import { expect, test } from "vitest";
import { editCode, mergeBots, replaceCode } from "./savedBot.ts";

const code = fc.constantFrom("a", "b", "c", "d");
const savedBot = fc.record({ code: fc.option(code), earlier: fc.uniqueArray(code) });
const allOf = (...bots) =>
  new Set(bots.flatMap((bot) => [bot.code, ...bot.earlier]).filter(Boolean));

test("a merge loses neither side's code, keeps the editor's, and changes nothing twice", () => {
  fc.assert(
    fc.property(savedBot, savedBot, (here, brought) => {
      const merged = mergeBots(here, brought);
      expect(allOf(merged)).toEqual(allOf(here, brought));
      expect(merged.code).toBe(here.code ?? brought.code);
      expect(mergeBots(merged, brought)).toEqual(merged);
    }),
  );
});

test("a version that is opened, and then undone, is still kept", () => {
  const opened = replaceCode({ code: "new", earlier: ["old"] }, "old");
  expect(allOf(editCode(opened, "old", "new"))).toEqual(new Set(["old", "new"]));
});

test("an edit keeps what another tab stored unseen, and not each keystroke", () => {
  const saved = { code: "theirs", earlier: [] };
  expect(editCode(saved, "mine", "mine!")).toEqual({ code: "mine!", earlier: ["theirs"] });
  expect(editCode(saved, "theirs", "theirs!")).toEqual({ code: "theirs!", earlier: [] });
});
