/** The changes that a list of entries can go through. Each keeps the names apart. */
import { freeName } from "../../../../../arena/botFiles.ts";
import { checksumOf } from "../../../../../formats/checksum.ts";
import { tidyName } from "../../../../../formats/names.ts";
import { type Entry, MOST_ENTRIES } from "../../../../../formats/tournament.ts";

/**
 * The id comes from the first name and the code. So a bot is known again after it was renamed,
 * while two pupils who hand in the same code both play.
 */
export function makeEntry(parts: Omit<Entry, "id">): Entry {
  const { game, name, author, bot } = parts;
  const identity = "code" in bot ? [name, author, bot.code.replaceAll("\r", "")] : [bot.builtIn];
  return { ...parts, id: checksumOf(JSON.stringify([game, ...identity])) };
}

/** Those of `offered` that are not in the list yet, once each. */
export function newAmong(entries: readonly Entry[], offered: readonly Entry[]): Entry[] {
  const known = new Set(entries.map(({ id }) => id));
  return offered.filter(({ id }) => !known.has(id) && known.add(id));
}

function withFreeName(entry: Entry, others: readonly Entry[]): Entry {
  const rivals = others.filter(({ id, game }) => id !== entry.id && game === entry.game);
  const taken = rivals.map(({ name }) => name);
  return { ...entry, name: freeName(entry.name, taken) };
}

/** It adds none if they do not all fit. */
export function withAdded(entries: readonly Entry[], offered: readonly Entry[]): Entry[] {
  const fresh = newAmong(entries, offered);
  const all = [...entries];
  if (all.length + fresh.length > MOST_ENTRIES) return all;

  for (const entry of fresh) all.push(withFreeName(entry, all));
  return all;
}

/** A blank name leaves the name as it was. */
export function withRenamed(entries: readonly Entry[], id: string, name: string): Entry[] {
  const renamed = { name: tidyName(name), isRenamed: true };
  return entries.map((entry) =>
    entry.id === id && renamed.name ? withFreeName({ ...entry, ...renamed }, entries) : entry,
  );
}

/** In place of the entry with its id, whose name stays if the teacher gave it. Else it is added. */
export function withReplaced(entries: readonly Entry[], next: Entry): Entry[] {
  const earlier = entries.find(({ id }) => id === next.id);
  if (!earlier) return withAdded(entries, [next]);

  const named = earlier.isRenamed ? { ...next, name: earlier.name, isRenamed: true } : next;
  return entries.map((entry) => (entry === earlier ? withFreeName(named, entries) : entry));
}

export function without(entries: readonly Entry[], gone: readonly Entry[]): Entry[] {
  const ids = new Set(gone.map(({ id }) => id));
  return entries.filter(({ id }) => !ids.has(id));
}
