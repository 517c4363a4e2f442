/** The `.map` file: the start's column and row, then 14 rows of 20 block codes. */

import { quote } from "../../core/errors.ts";
import { decodeBytes, hasLostLetters, isText } from "../../fileText.ts";
import { BLOCKS, canStartIn } from "./blocks.ts";
import { caperError } from "./errors.ts";
import { CELL_COUNT, COLUMNS, cellAt, isOnSheet, type Level, ROWS } from "./level.ts";

const MAX_KIBIBYTES = 64;
export const MAX_MAP_BYTES = MAX_KIBIBYTES * 1024;
const START_LENGTH = 2;
const NUMBER_COUNT = START_LENGTH + CELL_COUNT;

const LINE_END = /\r\n|[\n\r\u0085\u2028\u2029]/;
/** Quotes and invisible marks are what spreadsheets and editors leave around numbers. */
const WORD = /[^\s,;|"'\p{Cc}\p{Cf}]+/gu;
const DECIMAL = /^[+-]?\d+(\.\d+)?(e[+-]?\d+)?$/i;

/** A level comes as text, or as the bytes of a file. */
export type MapSource = string | Uint8Array | ArrayBuffer;

/** A line that is not blank. */
interface Line {
  /** From 1, as an editor shows it. */
  readonly number: number;
  readonly words: readonly string[];
}

interface Entry {
  readonly line: number;
  readonly value: number;
}

/** Reads a level, or throws a `GameError` that names the cause and, if there is one, the line. */
export function parseMap(source: MapSource): Level {
  const lines = withoutCaptions(splitLines(readMapText(source)));
  const entries = lines.flatMap(readEntries);
  checkShape(lines, entries.length);

  const [column, row, ...codes] = entries;
  const blocks = codes.map(readCode);
  return { start: readStart(column, row, blocks), blocks };
}

/** Writes the start on two lines and then a row a line. What it writes, `parseMap` reads. */
export function formatMap(level: Level): string {
  const { start, blocks } = level ?? {};
  const numbers = Array.isArray(blocks) ? [start?.column, start?.row, ...blocks] : [];
  if (numbers.length !== NUMBER_COUNT || !numbers.every(Number.isInteger)) {
    throw caperError("level-invalid", { value: quote(level) });
  }

  let text = `${start.column}\n${start.row}\n`;
  for (let row = 0; row < ROWS; row++) {
    text += `${blocks.slice(cellAt(0, row), cellAt(0, row + 1)).join(" ")}\n`;
  }

  // Refuses an unknown block or a bad start now, rather than when the file is next opened.
  parseMap(text);
  return text;
}

function readMapText(source: MapSource): string {
  const content = typeof source === "string" ? source : bytesOf(source);
  if (content.length > MAX_MAP_BYTES) {
    throw caperError("map-too-large", { kibibytes: MAX_KIBIBYTES });
  }

  const text = typeof content === "string" ? content : decodeBytes(content);
  if (!isText(text)) throw caperError("map-not-text");
  return text;
}

function bytesOf(source: unknown): Uint8Array {
  if (source instanceof ArrayBuffer) return new Uint8Array(source);
  if (ArrayBuffer.isView(source)) {
    return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  }
  throw caperError("map-invalid", { value: quote(source) });
}

function splitLines(text: string): Line[] {
  return text
    .split(LINE_END)
    .map((line, index) => ({ number: index + 1, words: line.match(WORD) ?? [] }))
    .filter(({ words }) => words.length > 0);
}

function isWholeNumber(word: string): boolean {
  return DECIMAL.test(word) && Number.isSafeInteger(Number(word));
}

/**
 * Drops the words above and below the blocks. A title may hold numbers too, but a line with many
 * is a row with a mistake in it.
 */
function withoutCaptions(lines: readonly Line[]): Line[] {
  const kept: Line[] = [];
  let count = 0;
  for (const line of lines) {
    const numbers = line.words.filter(isWholeNumber).length;
    const isCaption = numbers < line.words.length && numbers <= COLUMNS / 2;
    if (isCaption && (count <= START_LENGTH || count === NUMBER_COUNT)) continue;

    kept.push(line);
    count += line.words.length;
  }
  if (kept.length === 0) throw caperError("map-empty");
  return kept;
}

function readEntries({ number: line, words }: Line): Entry[] {
  return words.map((word) => {
    if (hasLostLetters(word)) throw caperError("map-not-text");
    if (!isWholeNumber(word)) throw caperError("map-not-a-number", { line, value: quote(word) });
    // Adding zero turns "-0" into 0.
    return { line, value: Number(word) + 0 };
  });
}

/** Lines may break anywhere; but where they follow the rows, they show which one is at fault. */
function checkShape(lines: readonly Line[], count: number): void {
  const firstRow = lines.findIndex(({ words }) => words.length > START_LENGTH);
  const rows = firstRow < 0 ? [] : lines.slice(firstRow);
  const startLength = count - rows.flatMap(({ words }) => words).length;
  const uneven = rows.filter(({ words }) => words.length !== COLUMNS);

  // Even with the right count, a short row and a long one would shift the blocks between them.
  const mostAreEven = uneven.length < rows.length / 2;
  const isRowPerLine =
    count === NUMBER_COUNT
      ? mostAreEven && rows.length === ROWS
      : mostAreEven || rows.length === ROWS;
  if (startLength === START_LENGTH && isRowPerLine) checkRows(rows);
  if (count === NUMBER_COUNT) return;

  if (startLength < START_LENGTH && count - startLength === CELL_COUNT) {
    throw caperError("map-start-missing", { line: lines[0].number });
  }
  throw caperError("map-number-count", { count, expected: NUMBER_COUNT });
}

function checkRows(rows: readonly Line[]): void {
  for (const [index, { number, words }] of rows.slice(0, ROWS).entries()) {
    if (words.length === COLUMNS) continue;
    throw caperError("map-row-length", { line: number, row: index + 1, count: words.length });
  }
  if (rows.length !== ROWS) throw caperError("map-row-count", { count: rows.length });
}

function readCode({ line, value }: Entry): number {
  if (value >= 0 && value < BLOCKS.length) return value;
  throw caperError("map-unknown-block", { line, value: quote(value) });
}

function readStart(column: Entry, row: Entry, blocks: readonly number[]): Level["start"] {
  const start = { column: column.value, row: row.value };
  if (!isOnSheet(start.column, start.row)) {
    const { line } = isOnSheet(start.column, 0) ? row : column;
    throw caperError("map-start-off-sheet", { line, ...start });
  }
  if (!canStartIn(blocks[cellAt(start.column, start.row)])) {
    throw caperError("map-start-blocked", { line: column.line, ...start });
  }
  return start;
}
