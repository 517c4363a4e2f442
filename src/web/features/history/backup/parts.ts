/** What a backup holds besides the history, and how each part is checked and merged. */

import * as v from "valibot";
import type { ArcadeGame } from "../../../../core/game.ts";
import { badEntry } from "../../../../formats/backup.ts";
import { loadMatch } from "../../../../formats/loadMatch.ts";
import { games, isGameId } from "../../../../games/registry.ts";
import { look } from "../../../games/battleship/LookFields.tsx";
import { bestRuns, runs, stars } from "../../../games/caper/campaign/progress.ts";
import { STARS } from "../../../games/caper/campaign/scoring.ts";
import { myLevels } from "../../../games/caper/myLevels.ts";
import { storedLook } from "../../../games/caper/traco/storedLook.ts";
import { GHOST_KEY, recordRunIn } from "../../../games/snake/recordRuns.ts";
import { settings } from "../../../kit/settings.ts";
import { entryKeys, readEntry, type Stored, writeEntry } from "../../../kit/storage.ts";
import { choicesOf } from "../../../play/choices.ts";
import type { Summary } from "../../../play/history/summary.ts";
import { records } from "../../../play/records.ts";
import { mergeBots } from "../../lab/bot/savedBot.ts";
import { storedBots } from "../../lab/bot/storedBots.ts";
import { mergeLevels, mergeRecords, mergeTables } from "./merges.ts";

/** Does the merging, once every part has been checked and the history is in. */
export type Merge = (newMatches: readonly Summary[]) => void;

interface Part {
  owns(key: string): boolean;
  /** Throws if the value is not one that this part could have stored. */
  check(key: string, value: unknown): Merge;
}

function partOf<Value>(
  store: Stored<Value>,
  join: (here: Value, brought: Value, newMatches: readonly Summary[]) => Value,
): Part {
  return {
    owns: (key) => key === store.key,
    check(_, value) {
      const brought = v.parse(store.schema, value);
      return (newMatches) => store.update((here) => join(here, brought, newMatches));
    },
  };
}

function replacing<Value>(store: Stored<Value>): Part {
  return partOf(store, (_, brought) => brought);
}

const ghosts: Part = {
  owns: (key) => key.startsWith(GHOST_KEY),
  check(key, value) {
    const score = v.parse(
      v.number(),
      loadMatch(v.parse(v.string(), value), games.snake).outcome?.score,
    );
    return () => {
      const scoreHere = recordRunIn(key.slice(GHOST_KEY.length))?.outcome?.score ?? -1;
      if (score > scoreHere) writeEntry(key, value);
    };
  },
};

const PARTS: readonly Part[] = [
  replacing(settings),
  ...Object.values<ArcadeGame>(games).map((game) => replacing(choicesOf(game))),
  replacing(look),

  partOf(records, (here, brought, newMatches) =>
    mergeRecords(here, brought, newMatches, (game) =>
      isGameId(game) ? games[game].betterScore : null,
    ),
  ),
  ghosts,

  partOf(myLevels, mergeLevels),
  // A stroke drawn here exists nowhere else, so it is not replaced.
  partOf(storedLook, (here, brought) => ({ ...brought, drawing: here.drawing ?? brought.drawing })),
  partOf(runs, (here, brought) => mergeTables(here, brought, (own) => own)),
  partOf(bestRuns, (here, brought) =>
    mergeTables(here, brought, (own, other) => Math.max(own, other)),
  ),
  partOf(stars, (here, brought) =>
    mergeTables(here, brought, (own, other) =>
      STARS.filter((star) => own.includes(star) || other.includes(star)),
    ),
  ),

  ...Object.values(storedBots).map((store) => partOf(store, mergeBots)),
];

/** What cannot be read here is left out, as it would get the whole backup refused. */
export function entriesToBackUp(): Record<string, unknown> {
  const entries: Record<string, unknown> = {};
  for (const key of entryKeys().sort()) {
    const part = PARTS.find(({ owns }) => owns(key));
    const value = part && readEntry(key, (stored) => part.check(key, stored) && stored);
    if (value !== undefined) entries[key] = value;
  }
  return entries;
}

/** Throws a `GameError` that names the first entry at fault, and changes nothing. */
export function checkEntries(entries: Readonly<Record<string, unknown>>): Merge[] {
  return Object.entries(entries).map(([key, value]) => {
    const part = PARTS.find(({ owns }) => owns(key));
    try {
      if (part) return part.check(key, value);
    } catch {
      // The refusal below says it.
    }
    throw badEntry(key);
  });
}
