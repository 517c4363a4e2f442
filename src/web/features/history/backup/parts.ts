/** What a backup holds besides the history, and how each part is checked and merged. */
import type { ArcadeGame } from "../../../../core/game.ts";
import { games } from "../../../../games/registry.ts";
import { gameScreens } from "../../../games/registry.ts";
import { settings } from "../../../kit/settings.ts";
import type { BackupPart } from "../../../play/backupPart.ts";
import { mergedPart, replacedPart } from "../../../play/backupPart.ts";
import { choicesOf } from "../../../play/choices.ts";
import { records } from "../../../play/records.ts";
import { mergeBots } from "../../lab/bot/savedBot.ts";
import { storedBots } from "../../lab/bot/storedBots.ts";
import { mergeRecords } from "./mergeRecords.ts";

export async function loadParts(): Promise<BackupPart[]> {
  const loading = Object.values(gameScreens).map((entry) => entry.loadBackupParts?.() ?? []);
  return [
    replacedPart(settings),
    mergedPart(records, mergeRecords),
    ...Object.values<ArcadeGame>(games).map((game) => replacedPart(choicesOf(game))),
    ...Object.values(storedBots).map((store) => mergedPart(store, mergeBots)),
    ...(await Promise.all(loading)).flat(),
  ];
}
