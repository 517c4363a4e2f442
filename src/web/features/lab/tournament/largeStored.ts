/** A remembered value that is too large for `localStorage`. It lives in IndexedDB. */
import { effect, signal } from "@preact/signals";
import { type IDBPDatabase, openDB } from "idb";
import * as v from "valibot";
import { drawId } from "../../../../library.ts";
import { notSaving, somethingSetAside, stored } from "../../../kit/storage.ts";

type Change<Value> = (current: Value) => Value;

export interface LargeStored<Value> {
  /** Reading it in a component redraws the component when it changes, in another tab too. */
  readonly value: Value;
  /**
   * Shows the change at once, and resolves when it is saved. If another tab has written meanwhile,
   * `change` is called again on what that tab wrote, so it must do nothing but return a value.
   */
  update(change: Change<Value>): Promise<void>;
  /** Resolves when `value` is what the database holds. It never rejects. */
  load(): Promise<void>;
}

/** A connection is not kept, so that this tab never blocks a newer version's upgrade. */
async function withDatabase(work: (database: IDBPDatabase) => Promise<void>): Promise<void> {
  const database = await openDB("recreio-tournament", 1, {
    upgrade: (fresh) => fresh.createObjectStore("values"),
  });
  try {
    await work(database);
  } finally {
    database.close();
  }
}

/** Call it once per key, at the top of a module. */
export function largeStored<Value>(
  key: string,
  schema: v.GenericSchema<unknown, Value>,
  fallback: Value,
): LargeStored<Value> {
  const current = signal(fallback);
  const unsaved: Change<Value>[] = [];
  /** Each write has a new stamp. This is the one that `current` was made from. */
  let knownStamp: string | undefined;
  const stampKey = `${key}:stamp`;
  /** Tells the other tabs of a write. */
  const announced = stored(`tournament:changed:${key}`, v.string(), "");

  async function exchange(database: IDBPDatabase): Promise<void> {
    const { store, done } = database.transaction("values", "readwrite");
    done.catch(() => {});
    const stamp: string | undefined = await store.get(stampKey);
    let isDamaged = false;
    if (stamp !== knownStamp) {
      const found: unknown = await store.get(key);
      const read = v.safeParse(schema, found);
      isDamaged = !read.success && found !== undefined;
      // A newer version may be able to read it.
      if (isDamaged) await store.put(found, `damaged:${key}:${Date.now()}`);
      if (isDamaged) somethingSetAside.value = true;

      let value = read.success ? read.output : fallback;
      for (const change of unsaved) value = change(value);
      current.value = value;
      knownStamp = stamp;
    }

    const count = unsaved.length;
    if (count === 0 && !isDamaged) return;
    const newStamp = drawId();
    await Promise.all([store.put(current.peek(), key), store.put(newStamp, stampKey), done]);
    unsaved.splice(0, count);
    knownStamp = newStamp;
    announced.update(() => newStamp);
  }

  let latest = Promise.resolve();
  let isWaiting = false;

  /** One exchange runs at a time, and all that is asked meanwhile shares the next. */
  function load(): Promise<void> {
    if (isWaiting) return latest;
    isWaiting = true;
    latest = latest.then(async () => {
      isWaiting = false;
      await withDatabase(exchange).catch(() => {
        notSaving.value = true;
      });
    });
    return latest;
  }

  effect(() => {
    if (announced.value !== knownStamp) load();
  });

  return {
    get value(): Value {
      return current.value;
    },
    update(change: Change<Value>): Promise<void> {
      current.value = change(current.peek());
      unsaved.push(change);
      return load();
    },
    load,
  };
}
