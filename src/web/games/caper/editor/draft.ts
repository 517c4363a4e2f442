/** The level open in the editor. Every step is saved at once, and can be undone after a reload. */
import { batch, computed, signal } from "@preact/signals";
import * as v from "valibot";
import { tidyName } from "../../../../formats/names.ts";
import { BLOCK_NAMES, CODES, canStartIn } from "../../../../games/caper/blocks.ts";
import { CELL_COUNT, type Level } from "../../../../games/caper/level.ts";
import { formatMap, parseMap } from "../../../../games/caper/map.ts";
import { stored } from "../../../kit/storage.ts";
import { type MyLevel, myLevels } from "../myLevels.ts";
import { deleteLevel, findLevel, lastOpened, newLevel, saveLevel } from "./levelStore.ts";
import { BLANK_LEVEL, cellOf, spotOf } from "./strokes.ts";

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const cell = v.pipe(index, v.ltValue(CELL_COUNT));
const code = v.pipe(index, v.ltValue(BLOCK_NAMES.length));

/** A step of editing holds only what it changed, so undoing it leaves another tab's edits alone. */
const stepSchema = v.object({
  levelId: v.string(),
  /** The start's cell, before and after. */
  start: v.tuple([cell, cell]),
  /** Each changed cell, with its code before and after. */
  blocks: v.array(v.tuple([cell, code, code])),
});
type Step = v.InferOutput<typeof stepSchema>;

const MOST_STORED_STEPS = 200;

/** The latest steps of every tab and level. An editor that opens can undo them. */
const storedSteps = stored("caper:undo", v.array(stepSchema), []);

export function blankLevel(): MyLevel {
  return newLevel({ name: "", map: formatMap(BLANK_LEVEL) });
}

function latestLevel(): MyLevel {
  const [latest] = [...myLevels.value].sort((one, other) => other.changed - one.changed);
  return latest ?? blankLevel();
}

export class Draft {
  /** Used while the level is not stored: before its first step, or if another tab deletes it. */
  readonly #opened = signal(findLevel(lastOpened.value) ?? latestLevel());
  /** Steps that another tab makes from now on are not added here. */
  readonly #done = signal(storedSteps.value);
  readonly #undone = signal<readonly Step[]>([]);

  /** It follows what another tab does to the same level. */
  readonly entry = computed(() => findLevel(this.#opened.value.id) ?? this.#opened.value);
  readonly #map = computed(() => this.entry.value.map);
  readonly level = computed(() => parseMap(this.#map.value));

  get stepToUndo(): Step | undefined {
    return this.#done.value.filter(({ levelId }) => levelId === this.entry.value.id).at(-1);
  }

  get stepToRedo(): Step | undefined {
    return this.#undone.value.filter(({ levelId }) => levelId === this.entry.value.id).at(-1);
  }

  open(level: MyLevel): void {
    this.#opened.value = level;
    lastOpened.update(() => level.id);
  }

  change(before: Level, after: Level): void {
    const step = stepBetween(this.entry.value.id, before, after);
    if (!step) return;
    this.#undone.value = this.#undone.value.filter(({ levelId }) => levelId !== step.levelId);
    this.#do(step);
  }

  /** Says whether there was a step to undo. */
  undo(): boolean {
    const step = this.stepToUndo;
    if (!step) return false;

    this.#done.value = this.#done.value.filter((other) => other !== step);
    this.#undone.value = [...this.#undone.value, step];
    storedSteps.update((steps) => {
      const place = steps.map((other) => JSON.stringify(other)).lastIndexOf(JSON.stringify(step));
      return steps.filter((_, index) => index !== place);
    });
    this.#save(reversed(step));
    return true;
  }

  redo(): boolean {
    const step = this.stepToRedo;
    if (!step) return false;

    this.#undone.value = this.#undone.value.filter((other) => other !== step);
    this.#do(step);
    return true;
  }

  /** Called at every key. An emptied name goes back to what it was before the typing began. */
  rename(typed: string, nameBefore: string): void {
    this.open(saveLevel(this.entry.value, () => ({ name: tidyName(typed) || nameBefore })));
  }

  delete(level: MyLevel): void {
    batch(() => {
      deleteLevel(level);
      if (level.id === this.#opened.value.id) this.open(latestLevel());
    });
  }

  #do(step: Step): void {
    this.#save(step);
    this.#done.value = [...this.#done.value, step];
    storedSteps.update((steps) => [...steps, step].slice(-MOST_STORED_STEPS));
  }

  #save(step: Step): void {
    this.open(saveLevel(this.entry.value, ({ map }) => ({ map: withStep(map, step) })));
  }
}

/** Gives `null` if nothing changed. */
function stepBetween(levelId: string, before: Level, after: Level): Step | null {
  const start: Step["start"] = [cellOf(before.start), cellOf(after.start)];
  const blocks: Step["blocks"] = [];
  for (const [cell, from] of before.blocks.entries()) {
    if (from !== after.blocks[cell]) blocks.push([cell, from, after.blocks[cell]]);
  }
  return blocks.length > 0 || start[0] !== start[1] ? { levelId, start, blocks } : null;
}

function reversed({ levelId, start, blocks }: Step): Step {
  return {
    levelId,
    start: [start[1], start[0]],
    blocks: blocks.map(([cell, from, to]) => [cell, to, from]),
  };
}

/** The map after a step. A cell that something else has changed meanwhile stays as it is. */
function withStep(map: string, step: Step): string {
  const level = parseMap(map);
  const start = cellOf(level.start) === step.start[0] ? spotOf(step.start[1]) : level.start;
  const blocks = [...level.blocks];
  for (const [cell, from, to] of step.blocks) {
    if (blocks[cell] === from) blocks[cell] = to;
  }

  // The edits of two tabs can together put the start inside a block.
  if (!canStartIn(blocks[cellOf(start)])) blocks[cellOf(start)] = CODES.empty;
  return formatMap({ start, blocks });
}
