/** The levels that the player made or imported. */
import * as v from "valibot";
import { formatMap, parseMap } from "../../../games/caper/map.ts";
import { stored } from "../../kit/storage.ts";

const myLevelSchema = v.object({
  id: v.string(),
  name: v.string(),
  map: v.pipe(
    v.string(),
    // An issue, unlike an error thrown, says which level is at fault.
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      try {
        return formatMap(parseMap(dataset.value));
      } catch {
        addIssue();
        return NEVER;
      }
    }),
  ),
  /** When it last changed, in milliseconds since 1970. */
  changed: v.number(),
});
export type MyLevel = v.InferOutput<typeof myLevelSchema>;

export const myLevels = stored<readonly MyLevel[]>("caper:levels", v.array(myLevelSchema), []);

/** A level that differs from the one here with its id is added beside it, so neither is lost. */
export function mergeLevels(here: readonly MyLevel[], imported: readonly MyLevel[]): MyLevel[] {
  const levels = [...here];
  const hasId = (id: string): boolean => levels.some((level) => level.id === id);

  for (const level of imported) {
    const isTwin = ({ name, map }: MyLevel): boolean => name === level.name && map === level.map;
    const id = hasId(level.id) ? `${level.id}~${level.changed}` : level.id;
    if (!levels.some(isTwin) && !hasId(id)) levels.push({ ...level, id });
  }
  return levels;
}
