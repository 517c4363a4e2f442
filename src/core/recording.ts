/** The saved form of a match. docs/formats.md describes it. */
import * as v from "valibot";
import { coreError } from "./coreErrors.ts";
import { quote } from "./errors.ts";
import type { Seat } from "./game.ts";
import { fitsLimits, parseJson } from "./json.ts";

/** Every browser and Node has it, but the rules compile without the types of either. */
declare const TextEncoder: new () => { encode(text: string): Uint8Array };

const FORMAT = "recreio-recording";
const FORMAT_VERSION = 1;
const MAX_MEBIBYTES = 16;
export const MAX_RECORDING_BYTES = MAX_MEBIBYTES * 1024 * 1024;
export const MAX_MOVES = 5_000_000;
/** The arcade's own recordings are 3 deep and hold about 20 values. */
const JSON_LIMITS = { depth: 100, values: 250_000 };

/** What does not affect play: id, date, players, speed, assisted. Unknown keys are kept. */
export type Meta = Record<string, unknown>;

/** The same move by the same seat, `count` times in a row. */
export interface Run {
  readonly text: string;
  readonly seat: Seat;
  readonly count: number;
}

export interface Recording {
  readonly game: string;
  readonly rules: number;
  readonly setup: unknown;
  readonly seed: number;
  readonly runs: Iterable<Run>;
  readonly meta: Meta;
}

export interface ParsedRecording extends Recording {
  /** Counted without playing, so that a reader can refuse too much work before it starts. */
  readonly moveCount: number;
}

const plainObject = v.custom<Meta>(
  (value) => typeof value === "object" && value !== null && !Array.isArray(value),
);
const version = v.pipe(v.number(), v.integer(), v.minValue(1));
const headerSchema = v.object({ format: v.literal(FORMAT), version });
const bodySchema = v.object({
  game: v.string(),
  rules: version,
  setup: plainObject,
  seed: v.number(),
  moves: v.string(),
  meta: v.optional(plainObject),
});

export function formatRecording({ game, rules, setup, seed, runs, meta }: Recording): string {
  const text = JSON.stringify({
    format: FORMAT,
    version: FORMAT_VERSION,
    game,
    rules,
    setup,
    seed,
    moves: Array.from(runs, formatRun).join(","),
    meta: savedMeta(meta),
  });
  checkLimits(text);
  return text;
}

/** A program may put anything in `match.meta`. What could not be read back is refused. */
function savedMeta(meta: unknown): Meta | undefined {
  let copy: unknown;
  try {
    copy = JSON.parse(JSON.stringify(meta));
  } catch {
    throw coreError("meta-invalid");
  }
  if (!v.is(plainObject, copy)) throw coreError("meta-invalid");
  return Object.keys(copy).length > 0 ? copy : undefined;
}

export function parseRecording(text: string): ParsedRecording {
  if (typeof text !== "string") throw coreError("recording-not-text", { value: quote(text) });
  checkLimits(text);

  const json = parseJson(text);
  if (!v.is(headerSchema, json)) throw coreError("recording-unreadable");
  if (json.version > FORMAT_VERSION) throw coreError("recording-newer");

  const body = v.safeParse(bodySchema, json);
  if (!body.success) {
    throw coreError("recording-damaged", { field: quote(v.getDotPath(body.issues[0])) });
  }

  const { moves, meta = {}, ...rest } = body.output;
  const runs = { [Symbol.iterator]: () => parseRuns(moves) };
  return { ...rest, meta, runs, moveCount: countMoves(runs) };
}

function checkLimits(text: string): void {
  const isTooLarge =
    text.length > MAX_RECORDING_BYTES ||
    new TextEncoder().encode(text).length > MAX_RECORDING_BYTES;
  if (isTooLarge) throw coreError("recording-too-large", { mebibytes: MAX_MEBIBYTES });
  if (!fitsLimits(text, JSON_LIMITS)) throw coreError("recording-too-complex", JSON_LIMITS);
}

function countMoves(runs: Iterable<Run>): number {
  let total = 0;
  for (const run of runs) {
    total += run.count;
    if (total > MAX_MOVES) throw coreError("match-too-long", { limit: MAX_MOVES });
  }
  return total;
}

function formatRun({ text, seat, count }: Run): string {
  const seatMark = seat > 0 ? `@${seat}` : "";
  const countMark = count > 1 ? `*${count}` : "";
  return text + seatMark + countMark;
}

function* parseRuns(moves: string): Generator<Run> {
  const pattern = /([^,@*]+)(?:@([1-9]\d*))?(?:\*([1-9]\d*))?(?:,(?!$)|$)/y;
  while (pattern.lastIndex < moves.length) {
    const found = pattern.exec(moves);
    if (!found) throw coreError("recording-damaged", { field: quote("moves") });

    const [, text, seat = "0", count = "1"] = found;
    yield { text, seat: Number(seat), count: Number(count) };
  }
}
