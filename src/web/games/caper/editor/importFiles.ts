/** Imports level files into "My levels": all of them, or none. */
import { GameError } from "../../../../core/errors.ts";
import { formatMap, MAX_MAP_BYTES, parseMap } from "../../../../games/caper/map.ts";
import { splitName } from "../../../../games/caper/series.ts";
import type { TitledMap } from "../levelLink.ts";
import { freeName, type MyLevel, myLevels } from "../myLevels.ts";
import { type AddedLevels, addLevels, byName, swapMaps } from "./levelStore.ts";

/** Windows and phones may have added a second one. */
const EXTENSIONS = /(\.(map|csv|tsv|txt))+$/i;

interface Refusal {
  readonly file: string;
  /** `null` if the browser could not read it at all. */
  readonly error: GameError | null;
}

/** A file has the name of a different level, `original`, so it was stored as `copy`. */
export interface NameClash {
  readonly original: MyLevel;
  readonly copy: MyLevel;
}

export interface ImportReport extends AddedLevels {
  readonly clashes: readonly NameClash[];
  readonly refusals: readonly Refusal[];
}

async function readLevel(file: File): Promise<TitledMap> {
  // One byte past the limit is enough to have a file refused, however large it is.
  const bytes = await file.slice(0, MAX_MAP_BYTES + 1).arrayBuffer();
  return { name: file.name.replace(EXTENSIONS, ""), map: formatMap(parseMap(bytes)) };
}

export async function importFiles(files: readonly File[]): Promise<ImportReport> {
  const levels: TitledMap[] = [];
  const refusals: Refusal[] = [];
  for (const file of [...files].sort(byName)) {
    try {
      levels.push(await readLevel(file));
    } catch (error) {
      refusals.push({ file: file.name, error: error instanceof GameError ? error : null });
    }
  }
  if (refusals.length > 0) return { levels: [], added: [], clashes: [], refusals };

  const { levels: copies, added } = addLevels(levels);
  const clashes: NameClash[] = [];
  const imported = copies.map((copy, index) => {
    const original = myLevels.value.find(({ name }) => name === freeName(levels[index].name));
    if (!original || original.map === copy.map) return copy;

    clashes.push({ original, copy });
    if (!splitName(original.name)) return copy;
    // A revised level of a series takes its place there, and the copy keeps the earlier map.
    swapMaps(original.id, copy.id);
    return original;
  });
  return { levels: imported, added, clashes, refusals };
}
