/** The saved form of a match. docs/formats.md describes it. */
import * as v from "valibot";
import { coreError } from "./coreErrors.ts";
import { quote } from "./errors.ts";
import type { Seat } from "./game.ts";

const FORMAT = "recreio-recording";
const FORMAT_VERSION = 1;
const MAX_MEBIBYTES = 16;
export const MAX_RECORDING_BYTES = MAX_MEBIBYTES * 1024 * 1024;
export const MAX_MOVES = 5_000_000;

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
    meta: Object.keys(meta).length > 0 ? meta : undefined,
  });
  checkSize(text);
  return text;
}

export function parseRecording(text: string): Recording {
  if (typeof text !== "string") throw coreError("recording-not-text", { value: quote(text) });
  checkSize(text);

  const json = parseJson(text);
  if (!v.is(headerSchema, json)) throw coreError("recording-unreadable");
  if (json.version > FORMAT_VERSION) throw coreError("recording-newer");

  const body = v.safeParse(bodySchema, json);
  if (!body.success) {
    throw coreError("recording-damaged", { field: quote(v.getDotPath(body.issues[0])) });
  }

  const { moves, meta = {}, ...rest } = body.output;
  checkMoveCount(moves);
  return { ...rest, meta, runs: { [Symbol.iterator]: () => parseRuns(moves) } };
}

function parseJson(text: string): unknown {
  try {
    // Trimming also drops a byte-order mark.
    return JSON.parse(text.trim());
  } catch {
    throw coreError("recording-unreadable");
  }
}

function checkSize(text: string): void {
  const mightNotFit = text.length * 3 > MAX_RECORDING_BYTES;
  if (
    text.length > MAX_RECORDING_BYTES ||
    (mightNotFit && utf8Length(text) > MAX_RECORDING_BYTES)
  ) {
    throw coreError("recording-too-large", { mebibytes: MAX_MEBIBYTES });
  }
}

function utf8Length(text: string): number {
  let bytes = text.length;
  for (let place = 0; place < text.length; place++) {
    const unit = text.charCodeAt(place);
    const halfOfPair = unit >= 0xd800 && unit < 0xe000;
    if (unit >= 0x80) bytes += unit < 0x800 || halfOfPair ? 1 : 2;
  }
  return bytes;
}

/** Counts before any move is played, so that a short text cannot ask for endless work. */
function checkMoveCount(moves: string): void {
  let total = 0;
  for (const run of parseRuns(moves)) {
    total += run.count;
    if (total > MAX_MOVES) throw coreError("match-too-long", { limit: MAX_MOVES });
  }
}

function formatRun({ text, seat, count }: Run): string {
  const seatMark = seat === 1 ? "@1" : "";
  const countMark = count > 1 ? `*${count}` : "";
  return text + seatMark + countMark;
}

function* parseRuns(moves: string): Generator<Run> {
  const pattern = /([^,@*]+)(@1)?(?:\*([1-9]\d*))?(?:,(?!$)|$)/y;
  while (pattern.lastIndex < moves.length) {
    const found = pattern.exec(moves);
    if (!found) throw coreError("recording-damaged", { field: quote("moves") });

    const [, text, seatMark, count = "1"] = found;
    yield { text, seat: seatMark ? 1 : 0, count: Number(count) };
  }
}
