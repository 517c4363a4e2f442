/** What a backup holds besides the history, and how each part is checked and merged. */
import type { ArcadeGame } from "../../../../core/game.ts";
import { badEntry } from "../../../../formats/backup.ts";
import { games } from "../../../../games/registry.ts";
import { gameScreens } from "../../../games/registry.ts";
import { settings } from "../../../kit/settings.ts";
import { entryKeys, readEntry } from "../../../kit/storage.ts";
import type { BackupPart, Merge } from "../../../play/backupPart.ts";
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

/** What cannot be read here is left out, as it would get the whole backup refused. */
export function entriesToBackUp(parts: readonly BackupPart[]): Record<string, unknown> {
  const entries: Record<string, unknown> = {};
  for (const key of entryKeys().sort()) {
    const part = parts.find(({ owns }) => owns(key));
    const value = part && readEntry(key, (stored) => part.check(key, stored) && stored);
    if (value !== undefined) entries[key] = value;
  }
  return entries;
}

/** Gives the merges in the order of `parts`, or throws a `GameError` that names an entry at fault. */
export function checkEntries(
  parts: readonly BackupPart[],
  entries: Readonly<Record<string, unknown>>,
): Merge[] {
  const keys = Object.keys(entries);
  const stranger = keys.find((key) => !parts.some(({ owns }) => owns(key)));
  if (stranger !== undefined) throw badEntry(stranger);

  return parts.flatMap((part) =>
    keys.filter(part.owns).map((key) => {
      try {
        return part.check(key, entries[key]);
      } catch {
        throw badEntry(key);
      }
    }),
  );
}
