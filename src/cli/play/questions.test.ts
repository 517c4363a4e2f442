import { expect, test } from "vitest";
import { TERMINAL_GAME_IDS } from "../games/registry.ts";
import { readPlan } from "./plan.ts";
import { questionsFor } from "./questions.ts";

test.each(TERMINAL_GAME_IDS)(
  "in %s, each answer of the menu starts a different game",
  async (id) => {
    const questions = questionsFor(id);
    expect(questions).not.toEqual([]);

    for (const { answers } of questions) {
      const plans = await Promise.all(answers.map(({ flags }) => readPlan(id, flags)));
      const kinds = plans.map(({ setup, bot, conditions }) =>
        JSON.stringify([setup, bot, conditions]),
      );
      expect(new Set(kinds).size).toBe(answers.length);
    }
  },
);
