import { errorMaker } from "../../core/errors.ts";
import { COLUMNS, ROWS } from "./level.ts";

interface ValueOnLine {
  line: number;
  value: string;
}

interface StartOnLine {
  line: number;
  column: number;
  row: number;
}

export const caperSentences = {
  "angle-invalid": ({
    value,
    widest,
    step,
  }: {
    value: string;
    widest: number;
    step: number;
  }): string =>
    `The angle goes from -${widest} to ${widest} in steps of ${step}, so it cannot be ${value}.`,
  "power-invalid": ({ value, full }: { value: string; full: number }): string =>
    `The power goes from 1 to ${full}, so it cannot be ${value}.`,

  "map-invalid": ({ value }: { value: string }): string =>
    `A level is read from text or bytes, not from ${value}.`,
  "map-too-large": ({ kibibytes }: { kibibytes: number }): string =>
    `A level file is at most ${kibibytes} KiB.`,
  "map-not-text": (): string =>
    "This cannot be read as text. Save the level as plain text or CSV, in UTF-8.",
  "map-empty": (): string => "The level is empty: it has no lines of numbers.",
  "map-not-a-number": ({ line, value }: ValueOnLine): string =>
    `Line ${line}: ${value} is not a whole number.`,
  "map-unknown-block": ({ line, value }: ValueOnLine): string =>
    `Line ${line}: there is no block ${value}. Block codes go from 0 to 9.`,
  "map-row-length": ({ line, row, count }: { line: number; row: number; count: number }): string =>
    `Line ${line}: row ${row} should have ${COLUMNS} blocks, but has ${count}.`,
  "map-row-count": ({ count }: { count: number }): string =>
    `A level has ${ROWS} rows of blocks, but this one has ${count}.`,
  "map-number-count": ({ count, expected }: { count: number; expected: number }): string =>
    `A level has ${expected} numbers (the start, then the blocks), but this one has ${count}.`,
  "map-start-missing": ({ line }: { line: number }): string =>
    `Line ${line}: the start is missing. Its column and row come before the blocks.`,
  "map-start-off-sheet": ({ line, column, row }: StartOnLine): string =>
    `Line ${line}: the start (column ${column}, row ${row}) is off the sheet. ` +
    `Columns go from 0 to ${COLUMNS - 1}, and rows from 0 to ${ROWS - 1}.`,
  "map-start-blocked": ({ line, column, row }: StartOnLine): string =>
    `Line ${line}: the start (column ${column}, row ${row}) is inside a solid block or a bomb.`,
  "level-invalid": ({ value }: { value: string }): string =>
    `A level has a start and ${COLUMNS * ROWS} block codes, as parseMap gives it, unlike ${value}.`,
};

export const caperError = errorMaker(caperSentences);
