/** `--save`. It replaces nothing but a recording, and that only whole. */
import {
  accessSync,
  constants,
  existsSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, extname } from "node:path";
import { GameError, orRefusal, printable, quote } from "../../core/errors.ts";
import type { Match } from "../../core/match.ts";
import { MAX_RECORDING_BYTES, parseRecording } from "../../core/recording.ts";
import { decodeText } from "../../fileText.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { complain, language } from "../terminal.ts";
import { describeUserError, UserError } from "../userError.ts";

const text = terminalMessages[language];

/** A device or a pipe, such as `/dev/stdout`, holds nothing to lose. */
function mayReplace(path: string): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) return true;
  if (stats.size > MAX_RECORDING_BYTES) return false;
  return !(orRefusal(() => parseRecording(decodeText(readFileSync(path)))) instanceof GameError);
}

function describeFault(path: string, error: unknown): string {
  const { code = "", message } = error as NodeJS.ErrnoException;
  return text.cannotSave(path, describeUserError(error) ?? text.saveFaults[code] ?? message);
}

function check(path: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (stats?.isDirectory() || /[/\\]$/.test(path)) throw new UserError(text.saveFaults.EISDIR);
  if (!mayReplace(path)) throw new UserError(text.notARecording);

  if (stats) accessSync(path, constants.W_OK);
  if (!stats || stats.isFile())
    accessSync(dirname(stats ? realpathSync(path) : path), constants.W_OK);
}

/** Writes beside an old recording and then swaps them, so that a full disk spoils nothing. */
function write(path: string, content: string): void {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isFile() || stats.size === 0) {
    writeFileSync(path, content, { flag: "a" });
    return;
  }

  const target = realpathSync(path);
  const draft = `${target}.${process.pid}.tmp`;
  try {
    writeFileSync(draft, content, { mode: stats.mode });
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** The first match goes to the file named, and later ones beside it: `game-2.json`, `game-3.json`. */
export class SaveFile {
  readonly #path: string;
  readonly #written: string[] = [];
  readonly #faults: string[] = [];
  #seat: { readonly match: Match } | undefined;

  /** Throws a `UserError` now, rather than after the game, for a place that cannot take the file. */
  constructor(path: string) {
    if (path === "") throw new UserError(text.cannotSave(quote(path), text.noFileName));
    this.#path = path;
    try {
      check(path);
    } catch (error) {
      throw new UserError(describeFault(path, error));
    }
  }

  /** Saves the match before this one. It takes a seat, because undo replaces a seat's match. */
  follow(seat: { readonly match: Match }): void {
    const previous = this.#seat?.match;
    if (previous && previous.moves.length > 0) this.#save(previous);
    this.#seat = seat;
  }

  /** Saves the latest match, and says where all went. One with no moves replaces nothing. */
  close(): void {
    const match = this.#seat?.match;
    if (match && (match.moves.length > 0 || !existsSync(this.#path))) this.#save(match);

    for (const path of this.#written) console.log(printable(text.saved(path)));
    for (const fault of this.#faults) complain(fault);
  }

  #save(match: Match): void {
    try {
      const path = this.#freePath();
      write(path, `${match.save()}\n`);
      this.#written.push(path);
    } catch (error) {
      this.#faults.push(describeFault(this.#path, error));
    }
  }

  #freePath(): string {
    const isDevice = statSync(this.#path, { throwIfNoEntry: false })?.isFile() === false;
    if (isDevice || (this.#written.length === 0 && mayReplace(this.#path))) return this.#path;

    const extension = extname(this.#path);
    const stem = this.#path.slice(0, this.#path.length - extension.length);
    let copy = 2;
    while (existsSync(`${stem}-${copy}${extension}`)) copy++;
    return `${stem}-${copy}${extension}`;
  }
}
