/** The look that the player wears in every garden, and the items that they have earned. */
import * as v from "valibot";
import { COLOURS, PATTERNS } from "../../kit/garden/coats.ts";
import { FRUITS } from "../../kit/garden/fruits.ts";
import { type Item, USUAL_LOOK } from "../../kit/garden/look.ts";
import { stored, storedOptions } from "../../kit/storage.ts";
import { type BackupPart, mergedPart, replacedPart } from "../backupPart.ts";
import { records } from "../records.ts";
import { PRIZES, type Prize, progressTowards } from "./registry.ts";

function namesIn<Table extends object>(table: Table): (keyof Table)[] {
  return Object.keys(table) as (keyof Table)[];
}

export const ITEMS = {
  colour: namesIn(COLOURS),
  pattern: namesIn(PATTERNS),
  fruit: namesIn(FRUITS),
};

export const chosenLook = storedOptions(
  "garden:look",
  v.object({
    colour: v.optional(v.picklist(ITEMS.colour), USUAL_LOOK.colour),
    pattern: v.optional(v.picklist(ITEMS.pattern), USUAL_LOOK.pattern),
    fruit: v.optional(v.picklist(ITEMS.fruit), USUAL_LOOK.fruit),
  }),
);

/** It only grows, whatever becomes of the records. Any name is kept: a later release may know it. */
const earned = stored("garden:earned", v.array(v.string()), []);

function union(some: readonly string[], others: readonly string[]): string[] {
  return [...new Set([...some, ...others])];
}

/** What the records deserve and is not yet stored as earned. Helped games are in no record. */
export function newlyEarned(): Item[] {
  const deserved = PRIZES.filter((prize) => progressTowards(prize, records.value) >= prize.needed);
  return deserved.map(({ item }) => item).filter((item) => !earned.value.includes(item));
}

export function keepEarned(): void {
  const items = newlyEarned();
  if (items.length > 0) earned.update((before) => union(before, items));
}

export function lockedPrizes(): Prize[] {
  const owned = union(earned.value, newlyEarned());
  return PRIZES.filter(({ item }) => !owned.includes(item));
}

export const wardrobeBackupParts: readonly BackupPart[] = [
  replacedPart(chosenLook),
  mergedPart(earned, union),
];
