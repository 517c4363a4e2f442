/** Turns what pupils hand in into the plan's entries: one for each pupil, replaced as they improve. */
import type { Entry } from "../../../../../formats/tournament.ts";
import { isGameId } from "../../../../../games/registry.ts";
import type { Pupil } from "../../../../../online/classes.ts";
import { withReplaced } from "../entries/entryList.ts";
import { plan } from "../state.ts";

export function entryIdOf(code: string, pupil: number): string {
  return `class-${code}-${pupil}`;
}

export function isHandedIn({ id }: Entry): boolean {
  return id.startsWith("class-");
}

/** Gives `false` if the reader, which is a separate download, did not load. */
export async function feedEntries(code: string, pupils: readonly Pupil[]): Promise<boolean> {
  const reader = await import("../entries/reading.ts").catch(() => null);
  if (!reader) return false;

  const handedIn = pupils.flatMap(({ id, name, bot, removed }): Entry[] => {
    if (!bot || removed || !isGameId(bot.game)) return [];
    const entry = reader.entryOfBot({ ...bot, game: bot.game, author: name });
    return [{ ...entry, id: entryIdOf(code, id) }];
  });
  const gone = new Set(pupils.map(({ id }) => entryIdOf(code, id)));
  for (const { id } of handedIn) gone.delete(id);
  await plan.update((current) => {
    let entries = current.entries.filter(({ id }) => !gone.has(id));
    // One at a time, so that as many as fit are added.
    for (const entry of handedIn) entries = withReplaced(entries, entry);
    return { ...current, entries };
  });
  return true;
}
