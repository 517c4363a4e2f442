/** Any number of remembered values. Each has an entry, so tabs that change different ones never meet. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import {
  entryKeys,
  isSaved,
  onChangeElsewhere,
  readEntry,
  removeEntry,
  writeEntry,
} from "./storage.ts";

/** Reading it in a component redraws the component when it changes, in another tab too. */
export class StoredGroup<Value> {
  readonly prefix: string;
  readonly schema: v.GenericSchema<unknown, Value>;
  readonly #members = signal<ReadonlyMap<string, Value>>(new Map());

  /** A member's key is `prefix` and then its id. Make each group once, at the top of a module. */
  constructor(prefix: string, schema: v.GenericSchema<unknown, Value>) {
    this.prefix = prefix;
    this.schema = schema;
    this.#readAll();
    onChangeElsewhere((key) => {
      if (key === null) this.#readAll();
      else if (key.startsWith(prefix)) this.#readAgain(key.slice(prefix.length));
    });
  }

  /** By id. */
  get members(): ReadonlyMap<string, Value> {
    return this.#members.value;
  }

  /** False while storage is too full for some member, or blocked. */
  get isAllSaved(): boolean {
    return [...this.members.keys()].every((id) => isSaved(this.prefix + id));
  }

  /** Changes the latest stored value, so that another tab's change is not overwritten. */
  update(id: string, change: (current: Value | undefined) => Value): void {
    const next = change(this.#read(id));
    writeEntry(this.prefix + id, next);
    this.#retryUnsaved(id);
    this.#show(id, next);
  }

  remove(id: string): void {
    removeEntry(this.prefix + id);
    this.#retryUnsaved(id);
    this.#show(id, undefined);
  }

  /** A change to one member may have made room for the others. */
  #retryUnsaved(changedId: string): void {
    for (const [id, value] of this.#members.peek()) {
      if (id !== changedId && !isSaved(this.prefix + id)) writeEntry(this.prefix + id, value);
    }
  }

  #read(id: string): Value | undefined {
    return readEntry(this.prefix + id, v.parser(this.schema));
  }

  #readAgain(id: string): void {
    this.#show(id, this.#read(id));
  }

  #readAll(): void {
    const members = new Map<string, Value>();
    for (const key of entryKeys().filter((each) => each.startsWith(this.prefix))) {
      const id = key.slice(this.prefix.length);
      const value = this.#read(id);
      if (value !== undefined) members.set(id, value);
    }
    this.#members.value = members;
  }

  #show(id: string, value: Value | undefined): void {
    const members = new Map(this.#members.peek());
    if (value === undefined) members.delete(id);
    else members.set(id, value);
    this.#members.value = members;
  }
}
