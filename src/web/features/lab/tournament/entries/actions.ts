/** What the teacher does to the plan's entries, and what is then said about it. */
import { signal } from "@preact/signals";
import { type Entry, MOST_ENTRIES } from "../../../../../formats/tournament.ts";
import type { GameId } from "../../../../../games/registry.ts";
import { labMessages } from "../../../../../messages/lab/lab.ts";
import { entryMessages } from "../../../../../messages/lab/tournamentEntries.ts";
import { showNotice } from "../../../../kit/notices.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import { plan, removals } from "../state.ts";
import { makeEntry, newAmong, withAdded, without } from "./entryList.ts";
import type { Reading } from "./reading.ts";

const MOST_REMOVALS = 20;

export interface Report extends Reading {
  /** How many were in the list already. They are not among `entries`. */
  readonly repeated: number;
}

/** Of the latest addition. */
export const report = signal<Report | "reading" | null>(null);

export const hasJustRemoved = signal(false);

export function changeEntries(change: (entries: readonly Entry[]) => Entry[]): void {
  plan.update((current) => ({ ...current, entries: change(current.entries) }));
}

function hasRoomFor(offered: readonly Entry[]): boolean {
  const { entries } = plan.value;
  return entries.length + newAmong(entries, offered).length <= MOST_ENTRIES;
}

/** The reader holds a parser, so it is a separate download. */
type Reader = typeof import("./reading.ts");

export async function addBots(
  read: (reader: Reader, game: GameId) => Promise<Reading>,
): Promise<void> {
  report.value = "reading";
  hasJustRemoved.value = false;
  const reader = await import("./reading.ts").catch(() => null);
  if (!reader) {
    report.value = null;
    showNotice(() => inLanguage(labMessages).sourceNotLoaded);
    return;
  }

  const reading = await read(reader, plan.value.game);
  const fresh = newAmong(plan.value.entries, reading.entries);
  const repeated = reading.entries.length - fresh.length;
  if (hasRoomFor(fresh)) {
    changeEntries((entries) => withAdded(entries, fresh));
    report.value = { ...reading, entries: fresh, repeated };
  } else {
    const refused = [{ what: "", fault: "too-many-bots" } as const];
    report.value = { ...reading, entries: [], repeated, refused };
  }
}

export function removeEntries(gone: readonly Entry[]): void {
  report.value = null;
  hasJustRemoved.value = true;
  removals.update((earlier) => [...earlier, [...gone]].slice(-MOST_REMOVALS));
  changeEntries((entries) => without(entries, gone));
}

export function undoRemoval(): void {
  const gone = removals.value.at(-1) ?? [];
  if (!hasRoomFor(gone)) {
    showNotice(() => inLanguage(entryMessages).faults["too-many-bots"]);
    return;
  }
  changeEntries((entries) => withAdded(entries, gone));
  removals.update((earlier) => earlier.slice(0, -1));
}

/** For files that were added before the right game was chosen. */
export function moveToGame(moved: readonly Entry[], game: GameId): void {
  const copies = moved.map((entry) => makeEntry({ ...entry, game }));
  changeEntries((entries) => withAdded(without(entries, moved), copies));
}
