/** Caper's sheet, with the Traço and the dots of an aim, or of a leap played frame by frame. */
import { clamp } from "../../../core/numbers.ts";
import { BLOCK_NAMES, type BlockName, CODES, type EventKind } from "../../../games/caper/blocks.ts";
import type { Place } from "../../../games/caper/box.ts";
import { openingsIn } from "../../../games/caper/edges.ts";
import { COLUMNS, columnOf, ROWS, rowOf } from "../../../games/caper/level.ts";
import { parseMap } from "../../../games/caper/map.ts";
import type { CaperView } from "../../../games/caper/rules.ts";
import { BLOCK, HEIGHT, TICKS_PER_SECOND } from "../../../games/caper/tuning.ts";
import { editorMessages } from "../../../messages/games/caper/editor.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { caperTerminalMessages } from "../../../messages/games/caper/terminal.ts";
import type { Drawing } from "../../screen/page.ts";
import { bold, type Ink, paint } from "../../screen/paint.ts";
import { type Picture, padded, type Size } from "../../screen/picture.ts";
import { language } from "../../terminal.ts";
import { type DrawOptions, FRAME_MS } from "../terminalGame.ts";

const TICKS_PER_FRAME = Math.round((TICKS_PER_SECOND * FRAME_MS) / 1000);
const TRAIL_TICKS = 20;
const NOTES_WIDTH = 12;
/** A view has the blocks after the flight. Those that it removed are drawn until it reaches them. */
const TAKEN: Partial<Record<EventKind, number>> = {
  crumbled: CODES.rock,
  collected: CODES.gem,
  unlocked: CODES.key,
  opened: CODES.door,
};

interface Moment {
  readonly blocks: readonly number[];
  /** Of the Traço's feet; `null` once it has left the sheet. */
  readonly place: Place | null;
  readonly hasExploded: boolean;
  /** Places to mark with dots. */
  readonly trace: readonly Place[];
}

/** A sign's middle character is repeated to fill a larger block. */
const ART: Readonly<Record<BlockName, readonly [sign: string, ink: Ink]>> = {
  empty: ["   ", "grey"],
  stone: ["███", "grey"],
  rock: ["▒▒▒", "orange"],
  ice: ["===", "cyan"],
  spring: ["^^^", "green"],
  glue: ["%%%", "purple"],
  bomb: ["(*)", "red"],
  gem: ["<o>", "cyan"],
  key: ["o-m", "gold"],
  door: ["[|]", "gold"],
};

const TRACO = bold("@");
const BLOT = bold(paint("red", "X"));
const ARROWS = { top: "↑", left: "←", right: "→" };

/** The characters that a block takes. */
const SMALL: Size = { columns: 3, rows: 1 };
const LARGE: Size = { columns: 5, rows: 2 };

/** A Braille character is two dots wide and four tall, with one bit for each. */
const NO_DOTS = 0x2800;
const DOT_BITS = [
  [0x01, 0x08],
  [0x02, 0x10],
  [0x04, 0x20],
  [0x40, 0x80],
];

/** Characters by row and column. The sheet starts at 1, inside a ring for the arrows. */
type Canvas = string[][];

function drawBlocks(canvas: Canvas, blocks: readonly number[], { columns, rows }: Size): void {
  for (const [cell, code] of blocks.entries()) {
    const [[left, middle, right], ink] = ART[BLOCK_NAMES[code]];
    if (middle === " ") continue;

    const signs = [left, ...middle.repeat(columns - 2), right].map((sign) => paint(ink, sign));
    for (let row = 0; row < rows; row++) {
      canvas[1 + rowOf(cell) * rows + row].splice(1 + columnOf(cell) * columns, columns, ...signs);
    }
  }
}

function drawExits(canvas: Canvas, blocks: readonly number[], { columns, rows }: Size): void {
  for (const edge of ["top", "left", "right"] as const) {
    const arrow = bold(paint("green", ARROWS[edge]));
    for (const { from, to } of openingsIn(blocks, edge)) {
      for (let block = from; block < to; block++) {
        if (edge === "top") canvas[0][1 + block * columns + (columns - 1) / 2] = arrow;
        else canvas[(block + 1) * rows][edge === "left" ? 0 : COLUMNS * columns + 1] = arrow;
      }
    }
  }
}

/** Where the middle of the Traço's body falls on the canvas, with fractions. */
function spotOf({ x, y }: Place, { columns, rows }: Size): { column: number; row: number } {
  return { column: 1 + (x * columns) / BLOCK, row: 1 + ((y - HEIGHT / 2) * rows) / BLOCK };
}

function drawTrace(canvas: Canvas, trace: readonly Place[], block: Size): void {
  const dots = canvas.map((row) => row.map(() => 0));
  for (const place of trace) {
    const { column, row } = spotOf(place, block);
    const [x, y] = [Math.floor(column), Math.floor(row)];
    if (canvas[y]?.[x] !== " ") continue;
    dots[y][x] |= DOT_BITS[Math.floor(4 * (row - y))][Math.floor(2 * (column - x))];
  }

  for (const [y, row] of dots.entries()) {
    for (const [x, bits] of row.entries()) {
      if (bits > 0) canvas[y][x] = bold(paint("blue", String.fromCharCode(NO_DOTS + bits)));
    }
  }
}

function drawSheet({ blocks, place, hasExploded, trace }: Moment, roomy = false): Picture {
  const block = roomy ? LARGE : SMALL;
  const [width, height] = [COLUMNS * block.columns + 2, ROWS * block.rows + 1];
  const canvas: Canvas = Array.from({ length: height }, () => Array(width).fill(" "));

  drawBlocks(canvas, blocks, block);
  drawExits(canvas, blocks, block);
  drawTrace(canvas, trace, block);
  if (place) {
    const { column, row } = spotOf(place, block);
    const line = canvas[clamp(Math.floor(row), 0, height - 1)];
    line[clamp(Math.floor(column), 0, width - 1)] = hasExploded ? BLOT : TRACO;
  }
  return canvas.map((row) => row.join(""));
}

/** Names only the kinds of block that the level has. */
function drawLegend(blocks: readonly number[]): Picture {
  const text = caperTerminalMessages[language];
  const kinds = BLOCK_NAMES.filter((name, code) => name !== "empty" && blocks.includes(code));
  const names = editorMessages[language].blocks;
  return [
    ` ${TRACO}  ${text.traco}`,
    ` ${bold(paint("green", ARROWS.right))}  ${text.exit}`,
    ...kinds.map((name) => `${paint(ART[name][1], ART[name][0])} ${names[name]}`),
  ];
}

export function framesOf({ flight }: CaperView): number {
  return Math.floor((flight.path.length - 1) / TICKS_PER_FRAME);
}

function inFlight({ blocks, flight }: CaperView, frame: number): Moment {
  const now = Math.floor(frame * TICKS_PER_FRAME);
  const standing = [...blocks];
  for (const { kind, tick, cell } of flight.events) {
    if (tick > now) standing[cell] = TAKEN[kind] ?? standing[cell];
  }

  const trace = flight.path.slice(Math.max(0, now - TRAIL_TICKS), now);
  return { blocks: standing, place: flight.path[now], hasExploded: false, trace };
}

/** A flight that ended the game stays drawn, to show how. */
function atRest({ blocks, place, flight }: CaperView, aim: readonly Place[]): Moment {
  const { ending, path } = flight;
  const hasLeft = ending === "escaped" || ending === "fell";
  const trace = ending === "rested" ? aim : path;
  return { blocks, place: hasLeft ? null : place, hasExploded: ending === "exploded", trace };
}

export function drawFlight(
  view: CaperView,
  look: DrawOptions,
  aim: readonly Place[] = [],
): Drawing {
  const { frame = Number.POSITIVE_INFINITY, roomy } = look;
  const moment = frame < framesOf(view) ? inFlight(view, frame) : atRest(view, aim);
  const leaps = `${caperMessages[language].leaps}: ${bold(String(view.leaps))}`;
  const legend = drawLegend(parseMap(view.setup.map).blocks);
  return {
    board: drawSheet(moment, roomy),
    notes: ["", padded(leaps, NOTES_WIDTH), "", ...legend],
  };
}
