/** Measuring and joining blocks of text whose lines may be painted. */
import stringWidth from "fast-string-width";

/** Lines, from the top. */
export type Picture = readonly string[];

export interface Size {
  readonly columns: number;
  readonly rows: number;
}

/** In columns: a colour code or a loose accent takes none, and an emoji or a Chinese sign two. */
export function widthOf(line: string): number {
  return stringWidth(line);
}

export function sizeOf(picture: Picture): Size {
  return { columns: Math.max(0, ...picture.map(widthOf)), rows: picture.length };
}

export function padded(line: string, columns: number): string {
  return line + " ".repeat(Math.max(0, columns - widthOf(line)));
}

export function sideBySide(left: Picture, right: Picture, gap: number): Picture {
  if (right.length === 0) return left;

  const columns = sizeOf(left).columns + gap;
  const length = Math.max(left.length, right.length);
  return Array.from({ length }, (_, row) => padded(left[row] ?? "", columns) + (right[row] ?? ""));
}

/** Pads with blank lines, so that nothing below jumps. */
function filledTo(rows: number, lines: Picture): Picture {
  return Array.from({ length: Math.max(rows, lines.length) }, (_, row) => lines[row] ?? "");
}

/** Fills lines with whole pieces. */
export function flow(pieces: readonly string[], joint: string, { columns, rows }: Size): Picture {
  const lines: string[] = [];
  for (const piece of pieces) {
    const joined = lines.at(-1) + joint + piece;
    if (lines.length > 0 && widthOf(joined) <= columns) lines[lines.length - 1] = joined;
    else lines.push(piece);
  }
  return filledTo(rows, lines);
}

export function wrap(text: string, size: Size): Picture {
  const paragraphs = text.split("\n").map((paragraph) => paragraph.split(" "));
  const lines = paragraphs.flatMap((words) => flow(words, " ", { ...size, rows: 1 }));
  return filledTo(size.rows, lines);
}

/** Cuts a list of cells, given row by row, into its rows. */
export function rowsOf<Cell>(cells: readonly Cell[], width: number): Cell[][] {
  const length = cells.length / width;
  return Array.from({ length }, (_, row) => cells.slice(row * width, (row + 1) * width));
}
