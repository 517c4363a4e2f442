/** The level open in the editor. Every step is saved at once, and can be undone. */
import { batch, computed, signal } from "@preact/signals";
import type { Level } from "../../../../games/caper/level.ts";
import { formatMap, parseMap } from "../../../../games/caper/map.ts";
import { type MyLevel, myLevels } from "../myLevels.ts";
import { type History, historyFrom, redone, undone, withStep } from "./history.ts";
import { findLevel, lastOpened, newLevel, removeLevel, saveLevel } from "./shelf.ts";
import { BLANK_LEVEL } from "./strokes.ts";

export function blankLevel(): MyLevel {
  return newLevel({ name: "", map: formatMap(BLANK_LEVEL) });
}

function latestLevel(): MyLevel {
  const [latest] = [...myLevels.value].sort((one, other) => other.changed - one.changed);
  return latest ?? blankLevel();
}

export class Draft {
  /** What stands in while the level is not stored: before its first step, or if another tab deletes it. */
  readonly #opened = signal(findLevel(lastOpened.value) ?? latestLevel());
  readonly #histories = signal<ReadonlyMap<string, History>>(new Map());

  /** It follows what another tab does to the same level. */
  readonly entry = computed(() => findLevel(this.#opened.value.id) ?? this.#opened.value);
  readonly map = computed(() => this.entry.value.map);
  readonly level = computed(() => parseMap(this.map.value));
  /** What was deleted in this visit, and can be brought back. */
  readonly deleted = signal<readonly MyLevel[]>([]);

  /** Another tab's change counts as a step. */
  get history(): History {
    const { id, map } = this.entry.value;
    return withStep(this.#histories.value.get(id) ?? historyFrom(map), map);
  }

  open(level: MyLevel): void {
    this.#opened.value = level;
    lastOpened.update(() => level.id);
  }

  change(level: Level): void {
    this.#go((history) => withStep(history, formatMap(level)));
  }

  undo(): boolean {
    return this.#go(undone);
  }

  redo(): boolean {
    return this.#go(redone);
  }

  rename(name: string): void {
    this.open(saveLevel(this.entry.value, { name }));
  }

  delete(level: MyLevel): void {
    batch(() => {
      this.deleted.value = [...this.deleted.value, level];
      removeLevel(level.id);
      if (level.id === this.#opened.value.id) this.open(latestLevel());
    });
  }

  restore(level: MyLevel): void {
    batch(() => {
      this.deleted.value = this.deleted.value.filter(({ id }) => id !== level.id);
      this.open(saveLevel(level));
    });
  }

  /** Says whether anything changed. */
  #go(move: (history: History) => History): boolean {
    const before = this.history;
    const after = move(before);
    if (after === before) return false;

    batch(() => {
      const entry = this.entry.value;
      this.#histories.value = new Map(this.#histories.value).set(entry.id, after);
      this.open(saveLevel(entry, { map: after.present }));
    });
    return true;
  }
}
