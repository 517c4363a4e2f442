/** Every bot kept in this browser, and how they go into a backup and come back. */
import * as v from "valibot";
import { LONGEST_NAME, tidyName } from "../../../../../formats/names.ts";
import { type GameId, games } from "../../../../../games/registry.ts";
import { drawId } from "../../../../../library.ts";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { readEntry, removeEntry } from "../../../../kit/storage.ts";
import { StoredGroup } from "../../../../kit/storedGroup.ts";
import { authorKey, isSameAuthor } from "../../../../play/author.ts";
import type { BackupPart } from "../../../../play/backupPart.ts";
import { type KeptBot, keptBotSchema, mergeBots } from "./keptBot.ts";
import { fromRelease1, type ReleasedBot, releasedBotSchema, releasedKeyOf } from "./releasedBot.ts";

export const botStore = new StoredGroup("lab:bots:", keptBotSchema);

/** By author, and then by name. The deleted ones are among them. */
export function everyBotOf(game: GameId): KeptBot[] {
  const bots = [...botStore.members.values()].filter((bot) => bot.game === game);
  return bots.sort(
    (one, other) =>
      authorKey(one.author).localeCompare(authorKey(other.author)) ||
      one.name.localeCompare(other.name, undefined, { numeric: true }),
  );
}

export function botsOf(game: GameId): KeptBot[] {
  return everyBotOf(game).filter((bot) => !bot.isDeleted);
}

/** The bot, with a number after its name if its author has another of that name. */
export function withFreeName(bot: KeptBot): KeptBot {
  const taken = botsOf(bot.game)
    .filter(({ id, author }) => id !== bot.id && isSameAuthor(author, bot.author))
    .map(({ name }) => name.toLowerCase());
  const letters = [...bot.name.replace(/ \d{1,3}$/, "")];

  let { name } = bot;
  for (let number = 2; taken.includes(name.toLowerCase()); number++) {
    const ending = ` ${number}`;
    name = tidyName(letters.slice(0, LONGEST_NAME - ending.length).join("") + ending);
  }
  return { ...bot, name };
}

export type BotParts = Pick<KeptBot, "game" | "name" | "author" | "code">;

/** It is not stored until `changeBot` or `addBot` is called with it. */
export function makeBot({ game, name, author, code }: BotParts, id = drawId()): KeptBot {
  const names = {
    name: tidyName(name) || inLanguage(keptBotMessages).usualName,
    author: tidyName(author),
  };
  const bot = { id, game, ...names, code, changed: Date.now(), versions: [], isDeleted: false };
  return withFreeName(bot);
}

/** Changes the stored bot with this one's id. Where there is none, it starts from this one. */
export function changeBot(bot: KeptBot, change: (stored: KeptBot) => KeptBot): void {
  botStore.update(bot.id, (stored) => change(stored ?? bot));
}

/** It replaces nothing, and adding it again changes nothing more. */
export function addBot(bot: KeptBot): void {
  botStore.update(bot.id, (here) => withFreeName(here ? mergeBots(here, bot) : bot));
}

/** A blank name leaves the name as it was. */
export function renameBot(bot: KeptBot, name: string, author: string): void {
  const names = { name: tidyName(name) || bot.name, author: tidyName(author) };
  changeBot(bot, (stored) => withFreeName({ ...stored, ...names, changed: Date.now() }));
}

export function setDeleted(bot: KeptBot, isDeleted: boolean): void {
  changeBot(bot, (stored) => withFreeName({ ...stored, isDeleted }));
}

function addReleasedBot(game: GameId, released: ReleasedBot): void {
  const bot = fromRelease1(game, released, inLanguage(keptBotMessages).firstName);
  if (bot) addBot(bot);
}

/** Release 1's entry is removed only once its bot is safely stored under the new key. */
export function migrateReleasedBot(game: GameId): void {
  const released = readEntry(releasedKeyOf(game), v.parser(releasedBotSchema));
  if (!released) return;

  addReleasedBot(game, released);
  if (botStore.isAllSaved) removeEntry(releasedKeyOf(game));
}

const namedBotsPart: BackupPart = {
  owns: (key) => key.startsWith(botStore.prefix),
  check(key, value) {
    const bot = v.parse(keptBotSchema, value);
    if (key !== botStore.prefix + bot.id) throw new Error("The key is another bot's.");
    return () => addBot(bot);
  },
};

function releasedBotPart(game: GameId): BackupPart {
  return {
    owns: (key) => key === releasedKeyOf(game),
    check(_, value) {
      const released = v.parse(releasedBotSchema, value);
      return () => {
        // The bot that was here first keeps the plain name.
        migrateReleasedBot(game);
        addReleasedBot(game, released);
      };
    },
  };
}

export const botBackupParts: readonly BackupPart[] = [
  namedBotsPart,
  ...(Object.keys(games) as GameId[]).map(releasedBotPart),
];
