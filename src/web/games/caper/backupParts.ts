import { type BackupPart, mergedPart, mergeTables } from "../../play/backupPart.ts";
import { bestRuns, runs } from "./campaign/progress.ts";
import { joinStars } from "./campaign/scoring.ts";
import { stars } from "./campaign/stars.ts";
import { changeLevels } from "./editor/levelStore.ts";
import { mergeLevels, myLevels } from "./myLevels.ts";
import { storedLook } from "./traco/storedLook.ts";

export const backupParts: readonly BackupPart[] = [
  // Levels come first: a new series forgets its namesake's run before the backup's runs come in.
  {
    ...mergedPart({ ...myLevels, update: changeLevels }, mergeLevels),
    countLevels: () => myLevels.value.length,
  },
  // A stroke drawn here exists nowhere else, so it is not replaced.
  mergedPart(storedLook, (here, imported) => ({
    ...imported,
    drawing: here.drawing ?? imported.drawing,
  })),
  mergedPart(runs, (here, imported) => ({ ...imported, ...here })),
  mergedPart(bestRuns, (here, imported) =>
    mergeTables(here, imported, (own, other) => Math.max(own, other)),
  ),
  mergedPart(stars, (here, imported) => mergeTables(here, imported, joinStars)),
];
