/**
 * Every finished match. One is first written to the small storage, which is immediate, and then
 * moved to the database: so it survives a tab closed at once, or a database that will not open.
 */

import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import type { Seat } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { drawId } from "../../../library.ts";
import {
  entryKeys,
  notSaving,
  readEntry,
  removeEntry,
  stored,
  writeEntry,
} from "../../kit/storage.ts";
import { type Filed, type Summary, summaryOf, summarySchema } from "./summary.ts";

const WAITING = "unfiled:";

const filedSchema = v.object({ recording: v.string(), summary: summarySchema });

/** Changes whenever any tab adds to the history. */
export const historyChanged = stored("history:changed", v.number(), 0);

let askedToPersist = false;

const DATABASE_VERSION = 1;

/** A match filed again under the same id, in any tab, is kept once. Says whether it was new. */
export async function fileMatch(
  match: Match,
  category: string,
  playerSeat: Seat,
  { id, date } = { id: drawId(), date: new Date().toISOString() },
): Promise<boolean> {
  match.meta = { ...match.meta, id, date, category, playerSeat };

  writeEntry(WAITING + id, { summary: summaryOf(match), recording: match.save() });

  // Some browsers ask the player, so this waits until there is something to keep.
  if (!askedToPersist) navigator.storage?.persist?.().catch(() => false);
  askedToPersist = true;

  try {
    return (await moveWaiting()).some((summary) => summary.id === id);
  } catch {
    notSaving.value = true;
    return false;
  }
}

function waitingMatches(): Filed[] {
  return entryKeys()
    .filter((key) => key.startsWith(WAITING))
    .flatMap((key) => readEntry(key, (value) => v.parse(filedSchema, value)) ?? []);
}

/** Gives the matches that were new. */
async function moveWaiting(): Promise<Summary[]> {
  const waiting = waitingMatches();
  if (waiting.length === 0) return [];
  const added = await addToHistory(waiting);
  for (const { summary } of waiting) removeEntry(WAITING + summary.id);
  return added;
}

/** Newest first. Without a database, it is the matches that are waiting for one. */
export async function allSummaries(): Promise<Summary[]> {
  const summaries = await moveWaiting()
    .then(() => withDatabase((database) => database.getAll("summaries")))
    .catch(() => {
      notSaving.value = true;
      return waitingMatches().map(({ summary }) => summary);
    });
  return summaries.sort((one, other) => other.date - one.date);
}

/** In the order of `ids`, with `undefined` for a match that is not there. */
export async function recordingsOf(ids: readonly string[]): Promise<(string | undefined)[]> {
  const waiting = new Map(
    waitingMatches().map(({ summary, recording }) => [summary.id, recording]),
  );
  const filed = await withDatabase((database) => {
    const { store } = database.transaction("recordings");
    return Promise.all(ids.map((id) => store.get(id)));
  }).catch(() => []);
  return ids.map((id, index) => waiting.get(id) ?? filed[index]);
}

/** `isWhole` is false if the database could not be read. */
export async function allRecordings(): Promise<{ recordings: string[]; isWhole: boolean }> {
  const waiting = waitingMatches().map(({ recording }) => recording);
  const filed = await withDatabase((database) => database.getAll("recordings")).catch(() => null);
  return { recordings: [...new Set([...(filed ?? []), ...waiting])], isWhole: filed !== null };
}

/** Each match has its own key in IndexedDB, so tabs cannot overwrite each other. */
interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  recordings: { key: string; value: string };
}

/** A connection is not kept, so that this tab never blocks a newer version's upgrade. */
async function withDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>("recreio", DATABASE_VERSION, {
    upgrade(fresh) {
      fresh.createObjectStore("summaries", { keyPath: "id" });
      fresh.createObjectStore("recordings");
    },
  });
  try {
    return await work(database);
  } finally {
    database.close();
  }
}

/** Adds all that are new, or on a failure none. Gives those that were new. */
export function addToHistory(matches: readonly Filed[]): Promise<Summary[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["summaries", "recordings"], "readwrite");
    const summaries = transaction.objectStore("summaries");
    const recordings = transaction.objectStore("recordings");

    const known = new Set(await summaries.getAllKeys());
    const fresh = matches.filter(({ summary }) => !known.has(summary.id) && known.add(summary.id));
    await Promise.all([
      ...fresh.flatMap(({ summary, recording }) => [
        summaries.add(summary),
        recordings.add(recording, summary.id),
      ]),
      transaction.done,
    ]);
    if (fresh.length > 0) historyChanged.update(Date.now);
    return fresh.map(({ summary }) => summary);
  });
}
