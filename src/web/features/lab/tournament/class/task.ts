/** What the teacher hands out: the plan's game and setup, and where pupils start. */
import * as v from "valibot";
import type { Task } from "../../../../../formats/taskLink.ts";
import { stored } from "../../../../kit/storage.ts";
import { botStore } from "../../bot/kept/botStore.ts";
import type { KeptBot } from "../../bot/kept/keptBot.ts";
import { plan } from "../state.ts";

/** The id of a kept bot or of a mission. With neither, pupils start from the example. */
export const start = stored(
  "class:start",
  v.object({ bot: v.optional(v.string()), mission: v.optional(v.string()) }),
  {},
);

/** None once that bot is deleted, or another game is chosen. */
export function starterBot(): KeptBot | undefined {
  return botStore.of(plan.value.game).find(({ id }) => id === start.value.bot);
}

export function currentTask(): Task {
  const { game, setup } = plan.value;
  const starter = starterBot()?.code ?? undefined;
  return { game, setup: setup as Task["setup"], starter, mission: start.value.mission };
}
