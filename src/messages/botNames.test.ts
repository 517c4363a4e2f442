import { expect, test } from "vitest";
import { optionsIn } from "../core/description.ts";
import { games } from "../games/registry.ts";
import { gameTexts } from "./games/registry.ts";
import { LANGUAGES } from "./language.ts";
import { titleOfBot } from "./narration.ts";

test.each(Object.keys(games))("each bot of %s has one name, in options and replays alike", (id) => {
  for (const language of LANGUAGES) {
    const { botNames, options } = gameTexts[id][language];
    const choices = optionsIn(games[id]).map(([key]) => options({})[key]?.values ?? {});

    for (const bot of Object.keys(games[id].bots)) {
      expect(botNames[bot]).toMatch(/^\p{Lu}/u);
      expect(titleOfBot(games[id], bot, language)).toContain(botNames[bot]);
      for (const values of choices.filter((each) => bot in each)) {
        expect(values[bot]).toContain(botNames[bot]);
      }
    }
  }
});

test("the lessons' own names reach replays", () => {
  expect(titleOfBot(games.snake, "easy", "pt-BR")).toBe("Robô Guloso");
  expect(titleOfBot(games.battleship, "best", "pt-BR")).toBe("Robô Almirante");
});
