import { expect, test } from "vitest";
import { games } from "../games/registry.ts";
import { formatLink } from "./link.ts";
import { formatTaskLink, parseTaskLink } from "./taskLink.ts";

const setup = games.snake.parseSetup({ width: 12 });

test.each([{}, { mission: "first-step" }, { starter: "// olá\n\nexport default 1;\n" }])(
  "a task comes back from its link: %j",
  (start) => {
    const task = { game: "snake", setup, ...start };
    expect(parseTaskLink(formatTaskLink(task))).toEqual(task);
  },
);

test("a task with no starter of its own has a short link", () => {
  expect(formatTaskLink({ game: "snake", setup, mission: "first-step" }).length).toBeLessThan(120);
});

test.each([
  ["chess\n{}\n", "link-newer"],
  ["snake", "link-damaged"],
  ["snake\n{\n", "link-damaged"],
  ["snake\n{}\n../x", "link-damaged"],
  ['snake\n{"width":9999}\n', "setup-bad-value"],
])("%j is refused as %s", (text, code) => {
  expect(() => parseTaskLink(formatLink(text))).toThrow(expect.objectContaining({ code }));
});
