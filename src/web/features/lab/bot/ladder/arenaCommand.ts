/** The `recreio arena` commands that play a test's matches again. */
import { CHALLENGER, seatOf } from "../../../../../arena/schedule.ts";
import type { ArenaWord } from "../../../../play/labGame.ts";
import type { LabMatch } from "../labMatches.ts";

/** All but these may mean something to sh, PowerShell or cmd, even between quotes. */
const UNSAFE_IN_A_NAME = /[^\p{L}\p{M}\p{N} ._()-]|^[-. ]/gu;
const NEEDS_NO_QUOTES = /^[\p{L}\p{M}\p{N}_.=-]+$/u;

export interface TestToRepeat {
  readonly gameId: string;
  readonly seed: number;
  readonly matches: readonly LabMatch[];
  /** By entrant. */
  readonly bots: readonly ArenaWord[];
  /** Set where the rounds are levels. */
  readonly levels?: readonly ArenaWord[];
}

export interface Repetition {
  /** One for each group of rivals that played the same number of rounds. */
  readonly commands: readonly string[];
  /** What must be in the folder where the commands are run. */
  readonly files: readonly Required<ArenaWord>[];
}

/** Gives each file a name that is safe in any shell, and that no other file has. */
function withSafeNames(words: readonly ArenaWord[]): ArenaWord[] {
  // Windows and macOS take `Ana.js` and `ana.js` for one file.
  const taken = new Set<string>();
  return words.map((word) => {
    if (word.fileText === undefined) return word;

    const safe = word.name.replace(UNSAFE_IN_A_NAME, "_");
    let name = safe;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) {
      name = safe.replace(/\.\w+$|$/, `-${copy}$&`);
    }
    taken.add(name.toLowerCase());
    return { ...word, name };
  });
}

function isFile(word: ArenaWord): word is Required<ArenaWord> {
  return word.fileText !== undefined;
}

/** Double quotes are the ones that every shell knows. */
function quoted(word: string): string {
  return NEEDS_NO_QUOTES.test(word) ? word : `"${word}"`;
}

function setupFlags(setup: unknown, levels: readonly ArenaWord[]): string[] {
  if (levels.length > 0) return ["--maps", ...levels.map(({ name }) => name)];
  return Object.entries(setup as object).flatMap(([key, value]) => ["--set", `${key}=${value}`]);
}

export function repetitionOf(test: TestToRepeat): Repetition {
  const { gameId, seed, matches } = test;
  const bots = withSafeNames(test.bots);
  const levels = withSafeNames(test.levels ?? []);

  const rivalsByRounds = new Map<number, string[]>();
  for (const [entrant, { name }] of bots.entries()) {
    const rounds = matches.filter(({ scheduled }) => seatOf(scheduled, entrant) !== null).length;
    if (entrant === CHALLENGER || rounds === 0) continue;
    rivalsByRounds.set(rounds, [...(rivalsByRounds.get(rounds) ?? []), name]);
  }

  const commands = Array.from(rivalsByRounds, ([rounds, rivals]) => {
    const who = [bots[CHALLENGER].name, ...rivals, "--gauntlet"];
    const which = [...setupFlags(matches[0].setup, levels), "--games", `${rounds}`];
    return ["recreio", "arena", gameId, ...who, ...which, "--seed", `${seed}`]
      .map(quoted)
      .join(" ");
  });
  return { commands, files: [...bots, ...levels].filter(isFile) };
}
