/** The backup file. docs/formats.md describes it. */

import * as v from "valibot";
import { errorMaker, GameError, quote } from "../core/errors.ts";
import { fitsLimits, parseJson } from "../core/json.ts";
import { type Match, maxMovesIn } from "../core/match.ts";
import { MAX_MOVES, parseRecording } from "../core/recording.ts";
import { games, isGameId } from "../games/registry.ts";
import { checksumOf } from "./checksum.ts";
import { loadMatch } from "./loadMatch.ts";

const FORMAT = "recreio-backup";
const VERSION = 1;
/** A recording writes a repeated move once, so its size does not bound the work of checking it. */
const LIMITS = { mebibytes: 256, matches: 200_000, moves: 200_000_000 };
/** Each match is one value, and everything else in a full backup is a few thousand. */
const JSON_LIMITS = { depth: 100, values: 1_000_000 };

export const backupSentences = {
  "backup-too-large": ({ mebibytes, matches, moves }: typeof LIMITS): string =>
    `A backup holds at most ${mebibytes} MiB, ${matches} matches and ${moves} moves. A slow move, such as a leap, counts as many.`,
  "backup-too-complex": ({ depth, values }: typeof JSON_LIMITS): string =>
    `A backup holds at most ${values} values, nested at most ${depth} deep.`,
  "backup-foreign": (): string => "This file is not a Recreio backup.",
  "backup-cut": (): string => "This backup is damaged: it was cut short or changed.",
  "backup-newer": (): string =>
    "This backup is from a newer version of Recreio. Update to open it.",
  "backup-bad-entry": ({ key }: { key: string }): string =>
    `This backup is damaged: its entry ${key} cannot be read.`,
  "backup-bad-match": ({ number }: { number: number }): string =>
    `This backup is damaged: match ${number} of its history cannot be read.`,
};

const backupError = errorMaker(backupSentences);

export interface Backup {
  /** Stored values, by their key. Whoever owns a key checks its value. */
  readonly entries: Readonly<Record<string, unknown>>;
  /** Recordings. */
  readonly history: readonly string[];
}

const headerSchema = v.object({ format: v.literal(FORMAT), version: v.number() });
const bodySchema = v.object({
  version: v.literal(VERSION),
  checksum: v.string(),
  entries: v.record(v.string(), v.unknown()),
  history: v.array(v.string()),
});

/** Call it with a file's size before reading the file. */
export function checkBackupSize(bytes: number): void {
  if (bytes > LIMITS.mebibytes * 1024 * 1024) throw backupError("backup-too-large", LIMITS);
}

/** Refuses what could not be imported again. */
export function formatBackup(backup: Backup): string {
  const { entries, history } = backup;
  const checksum = checksumOfContent(backup);
  const file = { format: FORMAT, version: VERSION, checksum, entries, history };
  const text = `${JSON.stringify(file, null, 1)}\n`;

  checkBackupSize(text.length);
  checkAmounts(history);
  return text;
}

/** Tells a backup, whole or cut short, from other files. It checks nothing. */
export function looksLikeBackup(text: string): boolean {
  return new RegExp(`"format"\\s*:\\s*"${FORMAT}"`).test(text);
}

/** Checks the file as a whole. `matchesIn` then checks each recording. */
export function parseBackup(text: string): Backup {
  checkBackupSize(text.length);
  if (!fitsLimits(text, JSON_LIMITS)) throw backupError("backup-too-complex", JSON_LIMITS);
  const json = parseJson(text);
  if (json === undefined && text.includes(FORMAT)) throw backupError("backup-cut");
  if (!v.is(headerSchema, json)) throw backupError("backup-foreign");
  if (json.version > VERSION) throw backupError("backup-newer");
  if (!v.is(bodySchema, json) || json.checksum !== checksumOfContent(json))
    throw backupError("backup-cut");

  checkAmounts(json.history);
  return { entries: json.entries, history: json.history };
}

/** Plays each recording through the rules, and gives what `read` makes of it; `null` is a refusal. */
export function matchesIn<Item>(
  { history }: Backup,
  read: (match: Match, recording: string) => Item | null,
): Item[] {
  return history.map((recording, index) =>
    aboutMatch(index, () => read(loadMatch(recording), recording)),
  );
}

function aboutMatch<Result>(index: number, attempt: () => Result | null): Result {
  try {
    const result = attempt();
    if (result !== null) return result;
  } catch (error) {
    if (!(error instanceof GameError)) throw error;
    if (error.code === "recording-newer" || error.code === "game-unknown")
      throw backupError("backup-newer");
  }
  throw backupError("backup-bad-match", { number: index + 1 });
}

export function badEntry(key: string): GameError {
  return backupError("backup-bad-entry", { key: quote(key) });
}

function checkAmounts(history: readonly string[]): void {
  if (history.length > LIMITS.matches) throw backupError("backup-too-large", LIMITS);

  let moves = 0;
  for (const [index, recording] of history.entries()) {
    const { game, moveCount } = aboutMatch(index, () => parseRecording(recording));
    moves += moveCount * costOfAMoveIn(game);
    if (moves > LIMITS.moves) throw backupError("backup-too-large", LIMITS);
  }
}

/** A game that allows a hundredth of the moves has moves that cost a hundred times as much. */
function costOfAMoveIn(id: string): number {
  return isGameId(id) ? MAX_MOVES / maxMovesIn(games[id]) : 1;
}

/** Of the content and not of the text, so that layout and the order of keys make no difference. */
function checksumOfContent({ entries, history }: Backup): string {
  const withSortedKeys = (_: string, value: unknown): unknown => {
    if (typeof value !== "object" || value === null || Array.isArray(value)) return value;
    return Object.fromEntries(
      Object.entries(value).sort(([one], [other]) => (one < other ? -1 : 1)),
    );
  };
  return checksumOf(JSON.stringify([entries, history], withSortedKeys));
}
