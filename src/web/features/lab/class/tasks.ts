/** What a teacher last handed out to this browser for each game, and how it shapes the lab. */
import * as v from "valibot";
import type { Game } from "../../../../core/game.ts";
import { checksumOf } from "../../../../formats/checksum.ts";
import { type Task, taskSchema } from "../../../../formats/taskLink.ts";
import type { GameId } from "../../../../games/registry.ts";
import { drawId } from "../../../../library.ts";
import { CLASS_IDLE_MS } from "../../../../online/classLimits.ts";
import { StoredGroup } from "../../../kit/storedGroup.ts";
import { isSameAuthor } from "../../../play/author.ts";
import type { SetupPreset } from "../../../play/labGame.ts";
import { botStore } from "../bot/kept/botStore.ts";
import type { KeptBot } from "../bot/kept/keptBot.ts";

const givenSchema = v.object({
  task: taskSchema,
  /** `null` where it came as a link, with no server. */
  classCode: v.nullable(v.string()),
  time: v.number(),
});
export type GivenTask = v.InferOutput<typeof givenSchema>;

const given = new StoredGroup("class:tasks:", givenSchema);

export function keepTask(task: Task, classCode: string | null): void {
  given.update(task.game, () => ({ task, classCode, time: Date.now() }));
}

/** A task lasts as long as an idle class does. */
export function taskFor(game: GameId): GivenTask | undefined {
  const kept = given.members.get(game);
  return kept && Date.now() - kept.time < CLASS_IDLE_MS ? kept : undefined;
}

/** The id of each bot that was made from this starter begins so. */
function markOf({ game, starter }: Task): string {
  return `task-${checksumOf(JSON.stringify([game, starter]))}-`;
}

/** It is not stored yet. */
export function makeFromStarter(task: Task, author: string): KeptBot {
  const parts = { game: task.game, name: "", author, code: task.starter ?? null };
  return botStore.make(parts, markOf(task) + drawId());
}

/** Those that were made from this starter, the one changed last first. */
export function botsFrom(task: Task): KeptBot[] {
  const bots = botStore.of(task.game).filter(({ id }) => id.startsWith(markOf(task)));
  return bots.sort((one, other) => other.changed - one.changed);
}

/** The bot that this author made from the starter, or else a new one. */
export function botOf(author: string, task: Task): KeptBot {
  const earlier = botsFrom(task).find((bot) => isSameAuthor(bot.author, author));
  if (earlier) return earlier;

  const made = makeFromStarter(task, author);
  botStore.add(made);
  return made;
}

/** The teacher's setup as a preset. It keeps what the game's own presets know of that setup. */
export function presetOf(
  game: Game,
  setup: object,
  presets: readonly SetupPreset[],
  name: string,
): SetupPreset {
  const wanted = JSON.stringify(game.parseSetup(setup));
  for (const preset of presets) {
    const at = preset.setups.findIndex((each) => JSON.stringify(game.parseSetup(each)) === wanted);
    if (at === -1) continue;
    const levelTitles = preset.levelTitles?.slice(at, at + 1);
    const levelWords = preset.levelWords?.slice(at, at + 1);
    return { ...preset, name, setups: [setup], levelTitles, levelWords };
  }
  const { levelTitles, isBestSlow } = presets[0];
  return { name, setups: [setup], levelTitles: levelTitles && [name], isBestSlow };
}
