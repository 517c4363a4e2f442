/** Every bot kept in this browser, and how they go into a backup and come back. */
import * as v from "valibot";
import { type GameId, games } from "../../../../../games/registry.ts";
import { keptBotMessages } from "../../../../../messages/lab/keptBots.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { readEntry, removeEntry } from "../../../../kit/storage.ts";
import type { BackupPart } from "../../../../play/backupPart.ts";
import { fromRelease1, type ReleasedBot, releasedBotSchema, releasedKeyOf } from "./releasedBot.ts";
import { Shelf } from "./shelf.ts";

export const botStore = new Shelf({
  prefix: "lab:bots:",
  openPrefix: "lab:open:",
  linkWord: "bot",
  texts: keptBotMessages,
});

function addReleasedBot(game: GameId, released: ReleasedBot): void {
  const bot = fromRelease1(game, released, inLanguage(keptBotMessages).firstName);
  if (bot) botStore.add(bot);
}

/** Release 1's entry is removed only once its bot is safely stored under the new key. */
export function migrateReleasedBot(game: GameId): void {
  const released = readEntry(releasedKeyOf(game), v.parser(releasedBotSchema));
  if (!released) return;

  addReleasedBot(game, released);
  if (botStore.isAllSaved) removeEntry(releasedKeyOf(game));
}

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
  botStore.backupPart,
  ...(Object.keys(games) as GameId[]).map(releasedBotPart),
];
