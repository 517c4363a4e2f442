/** Follows a program that `addAids` rewrote. It stops what has no end, and explains what fails. */
import { GameError, quote } from "../../core/errors.ts";
import { deservesWarning, type Miss, slipOfMiss } from "./missingFields.ts";
import type { AidedProgram, Shape, Site } from "./program.ts";
import { clip, HELPER_ERROR, type Slip } from "./slip.ts";
import { isRecord, nearNames } from "./suggestions.ts";

/** The most members of a list, a set or a map, and the most characters of a text. */
export const MOST_ITEMS = 10_000_000;
/** The aids slow a program down, so it gets this many times its time. A stuck loop does not. */
export const SLOWDOWN = 3;
/** After this share of its time, a program that still runs is said to be slow. */
const SLOW_SHARE = 0.4;
/** The most turns of loops and calls between two looks at the clock. */
const MOST_FUEL = 256;
/** Slow or late code is followed for this long, to see which loop is the endless one. */
const TRACING_MS = 100;
/** A site that misses often does so on purpose, and looking into each miss would be slow. */
const LOOKS_A_SITE = 4;

export interface WatcherOptions {
  /** Gives milliseconds. */
  readonly now: () => number;
  /** The names that a bot can import. */
  readonly libraryNames: readonly string[];
  /** Hears of a slip that throws nothing, once for each place in the code. */
  readonly warn: (slip: Slip) => void;
  /** Hears which line keeps a slow call busy, once for each call. The call goes on. */
  readonly onSlow: (line: number) => void;
}

/** Where a call ended, and what was wrong there if the watcher can tell. */
export interface Finding {
  readonly line: number;
  readonly cause?: Slip;
}

/** An operation that is about to throw an error of this type. */
interface Suspect {
  readonly type: typeof TypeError | typeof ReferenceError;
  readonly explain: () => Slip;
}

/** Engines name and word a full stack differently, so the error is compared with a real one. */
function isStackOverflow(error: unknown): boolean {
  const dive = (): number => dive() + 1;
  try {
    dive();
  } catch (overflow) {
    return error instanceof Error && error.message === (overflow as Error).message;
  }
  return false;
}

function sizeOf(value: unknown): number {
  if (Array.isArray(value) || typeof value === "string") return value.length;
  return value instanceof Set || value instanceof Map ? value.size : 0;
}

export class Watcher {
  /** The program writes these three itself, since a call would be slower. */
  at = 0;
  recursing = 0;
  fuel = 0;
  /** Why the program was stopped. It stays stopped, whatever it catches, until the next `begin`. */
  stopped: Slip | null = null;

  readonly #program: AidedProgram;
  readonly #options: WatcherOptions;
  readonly #looks: Uint8Array;
  readonly #turns = new Map<number, number>();
  readonly #entered = new Set<number>();
  #view: unknown = null;
  #deadline = Number.POSITIVE_INFINITY;
  #extraTime = 0;
  /** When to start following the code: first to say that it is slow, and then to stop it. */
  #traceFrom = Number.POSITIVE_INFINITY;
  #isSlow = false;
  #fullList: unknown = null;
  #refill = 1;
  #suspect: Suspect | null = null;
  #missedSite: Site | null = null;
  #missedHolder: unknown = null;

  constructor(program: AidedProgram, options: WatcherOptions) {
    this.#program = program;
    this.#options = options;
    this.#looks = new Uint8Array(program.sites.length);
    for (const slip of program.likelySlips) options.warn(slip);
  }

  /** Call it before the program loads, and before each call of one of its functions. */
  begin(milliseconds: number, view: unknown = null): void {
    const now = this.#options.now();
    this.#deadline = now + milliseconds;
    this.#traceFrom = now + SLOW_SHARE * milliseconds;
    this.#isSlow = false;
    this.#extraTime = (SLOWDOWN - 1) * milliseconds;
    this.#view = view;
    this.#refill = 1;
    this.#suspect = this.#missedSite = this.#fullList = this.stopped = null;
    this.at = this.recursing = this.fuel = 0;
    this.#turns.clear();
    this.#entered.clear();
  }

  /** The call is over. A timer that the program has left behind is not held to its deadline. */
  end(): void {
    this.#deadline = this.#traceFrom = Number.POSITIVE_INFINITY;
  }

  get line(): number {
    return this.#program.sites[this.at].line;
  }

  explainError(error: unknown): Finding {
    if (this.#suspect && error instanceof this.#suspect.type) {
      const cause = this.#suspect.explain();
      return { line: cause.line, cause };
    }
    if (error instanceof GameError && error.code.startsWith(HELPER_ERROR)) {
      const refusal = { code: error.code, message: clip(error.message), details: error.details };
      return { line: this.line, cause: { kind: "refused", line: this.line, refusal } };
    }
    if (!isStackOverflow(error)) return { line: this.line };

    const { line, subject } = this.#program.sites[this.recursing || this.at];
    return { line, cause: { kind: "recursion", line, name: this.recursing ? subject : undefined } };
  }

  /** For an answer that should have been a text. */
  explainAnswer(answer: unknown): Finding {
    const site = this.#program.sites[this.at];
    const { line, subject, kind } = site;
    if (kind === "no-return") return { line, cause: { kind, line } };
    if (answer === undefined) return { line, cause: this.#missBehind(site) ?? undefined };
    if (!isRecord(answer) || !subject) return { line };

    const texts = Object.keys(answer).filter((field) => typeof answer[field] === "string");
    const suggestions = texts.slice(0, 2).map((field) => clip(`${subject}.${field}`));
    return { line, cause: texts.length ? { kind: "move-inside", line, suggestions } : undefined };
  }

  // The methods from here on are called by the rewritten program.

  tick(site: number): void {
    if (this.stopped) this.#stop(this.stopped);
    const { line, isStuck } = this.#program.sites[site];
    const now = this.#options.now();
    if (isStuck && now >= this.#deadline) this.#stop({ kind: "endless-loop", line });

    const late = now - this.#traceFrom;
    if (late < 0) {
      this.#refill = Math.min(2 * this.#refill, MOST_FUEL);
      this.fuel = this.#refill;
      return;
    }
    this.fuel = -1;
    this.#turns.set(site, (this.#turns.get(site) ?? 0) + 1);
    if (late < TRACING_MS) return;

    const blame = this.#blameForTime();
    if (this.#isSlow) this.#stop(blame);
    this.#isSlow = true;
    this.#traceFrom = this.#deadline + this.#extraTime;
    this.#turns.clear();
    this.#entered.clear();
    this.fuel = 0;
    this.#options.onSlow(blame.line);
  }

  entering(loop: number): void {
    this.#entered.add(loop);
  }

  growing<Value>(site: number, value: Value): Value {
    if (sizeOf(value) <= MOST_ITEMS) return value;
    const { line, subject } = this.#program.sites[site];
    return this.#stop({ kind: "too-big", line, subject });
  }

  /** A list with holes, or a table made large on purpose, is fine: only growing past the limit is not. */
  writingIn<Value>(site: number, value: Value): Value {
    if (!Array.isArray(value)) return value;
    if (value.length === MOST_ITEMS) this.#fullList = value;
    return value === this.#fullList ? this.growing(site, value) : value;
  }

  caught(): void {
    if (this.stopped) this.#stop(this.stopped);
    this.#suspect = null;
  }

  missing(index: number, holder: unknown): undefined {
    this.#miss(index, this.#program.sites[index], holder);
    return undefined;
  }

  empty<Value>(index: number, value: Value): Value {
    this.#suspectValue("empty", this.#program.sites[index], value);
    return value;
  }

  /** Gives a function that throws, since JavaScript works out the arguments first. */
  uncallable(index: number, value: unknown, holder: unknown): () => never {
    const site = this.#program.sites[index];
    const subject = clip(site.name ? `${site.subject}.${site.name}` : `${site.subject}`);
    return () => {
      if (value === undefined && site.name) [this.#missedSite, this.#missedHolder] = [site, holder];
      this.#suspectValue("not-function", { line: site.line, subject }, value);
      throw new TypeError(`${subject} is not a function`);
    };
  }

  listing<Value>(index: number, value: Value): Value {
    if (!Array.isArray(value) && !(Symbol.iterator in Object(value))) {
      const site = this.#program.sites[index];
      this.#suspectValue("not-list", site, value);
    }
    return value;
  }

  unpacking<Value>(index: number, value: Value): Value {
    if (value === undefined || value === null) return this.empty(index, value);
    if (this.#looks[index] < LOOKS_A_SITE) {
      const site = this.#program.sites[index];
      this.#looks[index]++;
      this.#checkShape(site, site.shape ?? [], value);
    }
    return value;
  }

  doubt(index: number): void {
    const { kind = "unknown-name", line, name = "" } = this.#program.sites[index];
    const explain = (): Slip => {
      const isInLibrary = this.#view !== null && this.#options.libraryNames.includes(name);
      if (kind === "unknown-name" && isInLibrary) return { kind: "not-imported", line, name };

      const known = [...this.#program.names, ...Object.getOwnPropertyNames(globalThis)];
      const fields = isRecord(this.#view) ? Object.keys(this.#view) : [];
      const inView = fields.includes(name) ? [`view.${name}`] : [];
      const near = kind === "unknown-name" ? nearNames(name, [...known, "true", "false"]) : [];
      return { kind, line, name, suggestions: (inView.length ? inView : near).map(clip) };
    };
    this.#suspect = { type: kind === "constant" ? TypeError : ReferenceError, explain };
  }

  #stop(slip: Slip): never {
    this.stopped ??= slip;
    this.fuel = -1;
    throw new Error("The bot was stopped.");
  }

  /** The endless loop is the one that went round without starting over. Else, the busiest function. */
  #blameForTime(): Slip {
    const { sites } = this.#program;
    const busiestFirst = [...this.#turns].sort((one, other) => other[1] - one[1]);
    const indexes = busiestFirst.map(([index]) => index);
    const isLoop = (index: number): boolean => sites[index].kind === "endless-loop";
    const endless = indexes.find((index) => isLoop(index) && !this.#entered.has(index));
    if (endless !== undefined) return { kind: "endless-loop", line: sites[endless].line };
    return { kind: "too-slow", line: sites[this.recursing || indexes[0]].line };
  }

  #miss(index: number, site: Site, holder: unknown): void {
    this.#missedSite = site;
    this.#missedHolder = holder;
    if (this.#looks[index] >= LOOKS_A_SITE) return;
    this.#looks[index]++;
    if (this.#warnOf({ site, holder })) this.#looks[index] = LOOKS_A_SITE;
  }

  #warnOf(miss: Miss): boolean {
    const slip = deservesWarning(miss, this.#view) && slipOfMiss(miss, this.#view);
    if (slip) this.#options.warn(slip);
    return !!slip;
  }

  #checkShape(site: Site, shape: Shape, holder: unknown): void {
    for (const [field, inside] of shape) {
      const name = clip(field);
      if (!(field in Object(holder))) {
        [this.#missedSite, this.#missedHolder] = [{ ...site, name }, holder];
        this.#warnOf({ site: this.#missedSite, holder });
      }
      const value = Object.getOwnPropertyDescriptor(Object(holder), field)?.value;
      const subject = site.subject && clip(`${site.subject}.${name}`);
      if (value !== undefined && value !== null)
        this.#checkShape({ ...site, subject }, inside, value);
    }
  }

  /** The missing field that left `site` with `undefined`: it is named there, or looks misspelt. */
  #missBehind({ subject = "" }: Site): Slip | null {
    const site = this.#missedSite;
    const slip = site && slipOfMiss({ site, holder: this.#missedHolder }, this.#view);
    if (!slip) return null;
    const isNamed = subject.split(/[^\p{L}\p{N}_$]+/u).includes(slip.name ?? "");
    return isNamed || (slip.kind === "no-field" && slip.suggestions?.length) ? slip : null;
  }

  #suspectValue(kind: Slip["kind"], site: Site, value: unknown): void {
    const { line, subject, name } = site;
    const explain = (): Slip => {
      const cause = value === undefined ? this.#missBehind(site) : null;
      return cause ?? { kind, line, subject, name, value: quote(value) };
    };
    this.#suspect = { type: TypeError, explain };
  }
}
