/** Lays a game's parts out in the room that the terminal has. */
import { terminalMessages } from "../../messages/terminal.ts";
import { language } from "../terminal.ts";
import { bold, paint } from "./paint.ts";
import { flow, type Picture, type Size, sideBySide, sizeOf, wrap } from "./picture.ts";

export interface Drawing {
  readonly board: Picture;
  /** Scores and legends, which go beside the board. */
  readonly notes: Picture;
}

export type KeyHint = readonly [key: string, meaning: string];

export interface Page {
  readonly title: string;
  /** `roomy` asks for a larger drawing, which is used if it fits. */
  draw(roomy: boolean): Drawing;
  readonly status: string;
  readonly keys: readonly KeyHint[];
}

export interface Layout {
  readonly picture: Picture;
  /** If not, the picture tells the size needed. */
  readonly fits: boolean;
}

/** Fixed, so that the size needed does not change with what is being said. */
const TEXT_BELOW: Size = { columns: 64, rows: 2 };
const TEXT_BESIDE: Size = { columns: 32, rows: 4 };
const GAP = 3;
export const MARGIN = 1;
export const USUAL_SIZE: Size = { columns: 80, rows: 24 };

const text = terminalMessages[language];

export function joinDrawing({ board, notes }: Drawing): Picture {
  return sideBySide(board, notes, GAP);
}

/** Cuts a text of any length, so that as a status it needs no more room in either layout. */
export function fitStatus(status: string): string {
  const columns = TEXT_BESIDE.columns - 1;
  const cutWords = status
    .split(" ")
    .map((word) => (word.length < columns ? word : `${word.slice(0, columns - 2)}…`));
  const lines = flow(cutWords, " ", { columns, rows: 1 });
  const shown = lines.slice(0, TEXT_BESIDE.rows).join(" ");
  return lines.length > TEXT_BESIDE.rows ? `${shown}…` : shown;
}

function hintsOf({ keys }: Page): string[] {
  const all: KeyHint[] = [...keys, ["Q", text.keys.quit]];
  return all.map(([key, meaning]) => `${bold(key)} ${paint("grey", meaning)}`);
}

function textBelow(page: Page, drawing: Drawing): Picture {
  const status = wrap(page.status, TEXT_BELOW);
  const keys = flow(hintsOf(page), "   ", TEXT_BELOW);
  const gap = " ".repeat(TEXT_BELOW.columns);
  return [page.title, gap, ...joinDrawing(drawing), "", ...status, ...keys];
}

function textBeside(page: Page, { board, notes }: Drawing): Picture {
  const status = wrap(page.status, TEXT_BESIDE);
  const side = [...notes, " ".repeat(TEXT_BESIDE.columns), ...status, ...hintsOf(page)];
  return [page.title, ...sideBySide(board, side, GAP)];
}

function sizeFor(picture: Picture): Size {
  const { columns, rows } = sizeOf(picture);
  return { columns: columns + MARGIN, rows };
}

/** In characters. A row counts double, as it is about twice as tall as a column is wide. */
function shortfall(picture: Picture, room: Size): number {
  const needed = sizeFor(picture);
  return Math.max(0, needed.columns - room.columns) + 2 * Math.max(0, needed.rows - room.rows);
}

export function layOut(page: Page, room: Size): Layout {
  const fits = (picture: Picture): boolean => shortfall(picture, room) === 0;
  const large = textBelow(page, page.draw(true));
  if (fits(large)) return { picture: large, fits: true };

  const drawing = page.draw(false);
  const smaller = [textBelow(page, drawing), textBeside(page, drawing)];
  const picture = smaller.find(fits);
  if (picture) return { picture, fits: true };

  const [nearest] = smaller.sort(
    (one, other) => shortfall(one, USUAL_SIZE) - shortfall(other, USUAL_SIZE),
  );
  const [needed, present] = [sizeFor(nearest), room].map((size) => `${size.columns}×${size.rows}`);
  const notice = wrap(text.tooSmall(needed, present), { columns: room.columns - MARGIN, rows: 1 });
  return { picture: notice.slice(0, room.rows), fits: false };
}
