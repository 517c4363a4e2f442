/** The history in IndexedDB. Each match has its own key, so tabs cannot overwrite each other. */
import { type DBSchema, type IDBPDatabase, openDB } from "idb";
import type { Filed, Summary } from "./summary.ts";

interface Schema extends DBSchema {
  summaries: { key: string; value: Summary };
  recordings: { key: string; value: string };
}

const VERSION = 1;

/** A connection is not kept, so that this tab never blocks a newer version's upgrade. */
async function withDatabase<Result>(
  work: (database: IDBPDatabase<Schema>) => Promise<Result>,
): Promise<Result> {
  const database = await openDB<Schema>("recreio", VERSION, {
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
export function addMatches(matches: readonly Filed[]): Promise<Summary[]> {
  return withDatabase(async (database) => {
    const transaction = database.transaction(["summaries", "recordings"], "readwrite");
    const [summaries, recordings] = [
      transaction.objectStore("summaries"),
      transaction.objectStore("recordings"),
    ];

    const known = new Set(await summaries.getAllKeys());
    const fresh = matches.filter(({ summary }) => !known.has(summary.id) && known.add(summary.id));
    await Promise.all([
      ...fresh.flatMap(({ summary, recording }) => [
        summaries.add(summary),
        recordings.add(recording, summary.id),
      ]),
      transaction.done,
    ]);
    return fresh.map(({ summary }) => summary);
  });
}

export function readSummaries(): Promise<Summary[]> {
  return withDatabase((database) => database.getAll("summaries"));
}

export function readRecordingsOf(ids: readonly string[]): Promise<(string | undefined)[]> {
  return withDatabase((database) => {
    const { store } = database.transaction("recordings");
    return Promise.all(ids.map((id) => store.get(id)));
  });
}

export function readRecordings(): Promise<string[]> {
  return withDatabase((database) => database.getAll("recordings"));
}
