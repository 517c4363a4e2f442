/** Level files into "My levels": all of them, or none. */
import { GameError } from "../../../../core/errors.ts";
import { formatMap, parseMap } from "../../../../games/caper/map.ts";
import { MAX_MAP_BYTES } from "../../../../games/caper/mapText.ts";
import type { TitledMap } from "../levelLink.ts";
import { byName, type Kept, keepLevels } from "./shelf.ts";

/** Windows and phones may have added a second one. */
const EXTENSIONS = /(\.(map|csv|tsv|txt))+$/i;

interface Refusal {
  readonly file: string;
  /** `null` if the browser could not read it at all. */
  readonly error: GameError | null;
}

export interface ImportReport extends Kept {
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
  return { ...(refusals.length > 0 ? { levels: [], added: 0 } : keepLevels(levels)), refusals };
}
