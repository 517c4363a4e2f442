/** What each author has written and finished in the missions, and how it goes into a backup. */
import * as v from "valibot";
import { tidyName } from "../../../../formats/names.ts";
import { StoredGroup } from "../../../kit/storedGroup.ts";
import { authorKey, isSameAuthor } from "../../../play/author.ts";
import type { BackupPart } from "../../../play/backupPart.ts";
import type { PassedCode } from "../../../play/missions/program.ts";

const code = v.nullable(v.string());

const workSchema = v.object({
  mission: v.string(),
  /** It may be empty. */
  author: v.pipe(v.string(), v.transform(tidyName)),
  /** `null` stands for the starter, so that it follows the language. */
  code,
  /** The last code that passed. A mission that has one is finished for good. */
  passed: code,
  /** The author's own code that the starter, the solution or a backup last took the place of. */
  replaced: code,
  /** How many are open. */
  hints: v.pipe(v.number(), v.safeInteger(), v.minValue(0)),
  /** When the code last changed, in milliseconds since 1970. */
  changed: v.pipe(v.number(), v.finite()),
});
export type Work = v.InferOutput<typeof workSchema>;

const workStore = new StoredGroup("lab:missions:", workSchema);

function idOf(mission: string, author: string): string {
  return `${mission}:${authorKey(author)}`;
}

function blankWork(mission: string, author: string): Work {
  return { mission, author, code: null, passed: null, replaced: null, hints: 0, changed: 0 };
}

export function workOn(mission: string, author: string): Work {
  return workStore.members.get(idOf(mission, author)) ?? blankWork(mission, author);
}

export function changeWork(mission: string, author: string, changes: Partial<Work>): void {
  workStore.update(idOf(mission, author), (work) => ({
    ...(work ?? blankWork(mission, author)),
    ...changes,
  }));
}

export function allWorkOf(author: string): Work[] {
  return [...workStore.members.values()].filter((work) => isSameAuthor(work.author, author));
}

export function isAllWorkSaved(): boolean {
  return workStore.isAllSaved;
}

export function knownAuthors(): string[] {
  const names = [...workStore.members.values()].map(({ author }) => author).filter(Boolean);
  return [...new Map(names.map((name) => [authorKey(name), name])).values()].sort();
}

export function passedCodeOf(author: string): PassedCode {
  const finished = allWorkOf(author).filter(({ passed }) => passed !== null);
  return Object.fromEntries(finished.map(({ mission, passed }) => [mission, passed ?? ""]));
}

/** The ids of the missions that this author has finished, sorted. */
export function finishedMissions(author: string): string[] {
  return Object.keys(passedCodeOf(author)).sort();
}

/** Where to go on: the first unfinished mission from the one last worked on, or else before it. */
export function nextToDo<Item extends { readonly id: string }>(
  missions: readonly Item[],
  author: string,
): Item | undefined {
  const times = missions.map(({ id }) => workOn(id, author).changed);
  const latest = times.indexOf(Math.max(...times));
  const inTurn = [...missions.slice(latest), ...missions.slice(0, latest)];
  return inTurn.find(({ id }) => workOn(id, author).passed === null);
}

/** The code that changed last leads, and the other can be brought back. */
function mergeWork(here: Work, brought: Work): Work {
  const [newer, older] = brought.changed > here.changed ? [brought, here] : [here, brought];
  const displaced = older.code === newer.code ? null : older.code;
  return {
    ...newer,
    passed: newer.passed ?? older.passed,
    replaced: displaced ?? newer.replaced ?? older.replaced,
    hints: Math.max(here.hints, brought.hints),
  };
}

function addWork(work: Work): void {
  workStore.update(idOf(work.mission, work.author), (here) =>
    here ? mergeWork(here, work) : work,
  );
}

/** Gives to `author` what was done here under no name. */
export function claimUnnamedWork(author: string): void {
  if (isSameAuthor(author, "")) return;
  for (const work of allWorkOf("")) {
    addWork({ ...work, author: tidyName(author) });
    if (workStore.isAllSaved) workStore.remove(idOf(work.mission, ""));
  }
}

export const missionsBackupPart: BackupPart = {
  owns: (key) => key.startsWith(workStore.prefix),
  check(key, value) {
    const work = v.parse(workSchema, value);
    if (key !== workStore.prefix + idOf(work.mission, work.author)) {
      throw new Error("The key is another mission's, or another author's.");
    }
    return () => addWork(work);
  },
};
