import fc from "fast-check";
import { expect, test } from "vitest";
import { routeIn } from "../linkRoute.ts";
import { formatBotLink, parseBotLink } from "./botLink.ts";
import { formatLink } from "./link.ts";
import { refusal, SAMPLES } from "./links.testing.ts";

const BOT = {
  game: "snake",
  name: "Robô <1>",
  author: "João",
  code: 'export default () => "U";\n',
};

test("the sample of version 1 opens, and is found in a message", () => {
  expect(parseBotLink(SAMPLES.bot)).toEqual(BOT);
  expect(routeIn(`Olha: recreio#/bot/${SAMPLES.bot}.`)).toBe(`bot/${SAMPLES.bot}`);
});

test("a line end in a name cannot spill into the code", () => {
  const data = formatBotLink({ ...BOT, name: "a\nb", author: "\n" });
  expect(parseBotLink(data)).toEqual({ ...BOT, name: "a b", author: "" });
});

test.each([
  ["link-cut", SAMPLES.bot.slice(0, -3)],
  ["link-damaged", SAMPLES.level],
  ["link-damaged", formatLink("snake\n\nAna\ncode")],
  ["link-newer", formatLink("chess\nZig\nAna\ncode")],
  ["link-too-large", formatLink(`snake\nZig\nAna\n${" ".repeat(140_000)}`)],
])("a link is refused as %s", (code, data) => {
  expect(refusal(() => parseBotLink(data))).toBe(code);
});

test("a bot that is too long gets no link", () => {
  const code = fc.sample(fc.double(), { seed: 7, numRuns: 1500 }).join();
  expect(refusal(() => formatBotLink({ ...BOT, code }))).toBe("link-too-long");
});
