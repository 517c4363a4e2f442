import * as v from "valibot";
import { restoreMatch } from "../../../core/match.ts";
import { parseRecording } from "../../../core/recording.ts";
import { snake } from "../../../games/snake/game.ts";
import { writeEntry } from "../../kit/storage.ts";
import type { BackupPart } from "../../play/backupPart.ts";
import { readMatch } from "../../play/matchSlot.ts";
import { wardrobeBackupParts } from "../../play/wardrobe/wardrobe.ts";
import { GHOST_KEY } from "./ghost.ts";

/** In each category, the ghost with the higher score stays. */
const ghosts: BackupPart = {
  owns: (key) => key.startsWith(GHOST_KEY),
  check(key, value) {
    const run = restoreMatch(snake, parseRecording(v.parse(v.string(), value)));
    const score = v.parse(v.number(), run.outcome?.score);
    return () => {
      const scoreHere = readMatch(key, snake)?.outcome?.score ?? -1;
      if (score > scoreHere) writeEntry(key, value);
    };
  },
};

export const backupParts: readonly BackupPart[] = [ghosts, ...wardrobeBackupParts];
