/**
 * Makes a level from a number: it joins drawings, and chooses the special blocks, the start and the
 * way out. It never asks the solver, so a number always gives the same level, which may be a bad
 * one. `calendar.ts` lists good numbers. Past days depend on every choice made here.
 */
import type { Random } from "../../../core/game.ts";
import { createRandom, pickOne, shuffled } from "../../../core/random.ts";
import { CODES } from "../blocks.ts";
import { CELL_COUNT, COLUMNS, cellAt, columnOf, type Level, ROWS, rowOf } from "../level.ts";
import {
  CAVES,
  type Drawing,
  FLOORS,
  LANDMARKS,
  ROOFS,
  SHAFTS,
  STOREYS,
  WINGS,
} from "./drawings.ts";

export interface Composition {
  readonly level: Level;
  /** The drawings that catch the eye. Levels that share none look unlike. */
  readonly motifs: readonly Drawing[];
}

/** One of the marks of `drawings.ts` for each cell. */
type Marks = string[];

/** Draws a level's shape, and returns its motifs. */
type Scene = (marks: Marks, random: Random) => Drawing[];

/** Most levels are halls, which have the most drawings and are the most often thrown away. */
const SCENES: readonly Scene[] = [...new Array(6).fill(drawHall), drawHouse, drawCave];

const SPECIAL_BLOCKS: Readonly<Record<string, number>> = {
  "=": CODES.ice,
  r: CODES.rock,
  "^": CODES.spring,
  g: CODES.glue,
};

/** Each rock about doubles the states that a proof must visit. */
const MOST_ROCKS = 4;

export function compose(number: number): Composition {
  const random = createRandom(number, "caper daily level");
  const marks: Marks = new Array(CELL_COUNT).fill(".");
  const motifs = pickOne(random, SCENES)(marks, random);
  fillCracks(marks);

  const hasKey = random() < 0.55;
  const blocks = chooseBlocks(marks, random);
  const start = pickOne(random, cellsMarked(marks, "p"));

  // The key is far from the start, and the way out is far from the key.
  const key = hasKey ? pickFarFrom(start, cellsMarked(marks, "pk"), random) : null;
  if (key !== null) blocks[key] = CODES.key;
  const exits = [...cellsMarked(marks, "p"), ...cellsMarked(marks, "e").slice(0, 1)];
  const exit = pickFarFrom(key ?? start, exits, random);
  digExit(blocks, marks, exit, hasKey ? CODES.door : CODES.empty);

  const level = { start: { column: columnOf(start), row: rowOf(start) }, blocks };
  return { level: random() < 0.5 ? level : mirrored(level), motifs };
}

/** A landmark between two wings, under a roof. */
function drawHall(marks: Marks, random: Random): Drawing[] {
  const landmark = pickOne(random, LANDMARKS);
  // Only the flat roof is sure to leave a way out through it clear.
  const roof = landmark[0].includes("e") ? ROOFS[0] : pickOne(random, ROOFS);
  drawOnBothSides(marks, roof, 0);
  drawOnBothSides(marks, pickOne(random, FLOORS), ROWS - 2);

  const leftWing = pickOne(random, WINGS);
  const rightWing = random() < 0.6 ? leftWing : pickOne(random, WINGS);
  draw(marks, leftWing, 0, 0);
  drawOnRight(marks, rightWing, 0);

  draw(marks, landmark, leftWing[0].length, 0);
  return [landmark];
}

/** Two storeys, and a shaft that joins them. */
function drawHouse(marks: Marks, random: Random): Drawing[] {
  const [upper, lower] = shuffled(random, STOREYS);
  draw(marks, upper, 0, 0);
  draw(marks, lower, 0, upper.length);
  draw(marks, pickOne(random, SHAFTS), upper[0].length, 0);
  marks.fill("#", 0, COLUMNS);
  return [upper, lower];
}

/** A cave whose halves mirror each other. Unlike halves would look like rubble. */
function drawCave(marks: Marks, random: Random): Drawing[] {
  drawOnBothSides(marks, pickOne(random, FLOORS), ROWS - 2);
  const half = pickOne(random, CAVES);
  drawOnBothSides(marks, half, 0);
  return [half];
}

function drawOnBothSides(marks: Marks, half: Drawing, top: number): void {
  draw(marks, half, 0, top);
  drawOnRight(marks, half, top);
}

function drawOnRight(marks: Marks, half: Drawing, top: number): void {
  const flipped = half.map((row) => [...row].reverse().join(""));
  draw(marks, flipped, COLUMNS - half[0].length, top);
}

function draw(marks: Marks, drawing: Drawing, left: number, top: number): void {
  for (const [down, row] of drawing.entries()) {
    for (const [across, mark] of [...row].entries()) {
      if (mark !== ".") marks[cellAt(left + across, top + down)] = mark;
    }
  }
}

/** Where two drawings meet in the floor, they may leave a hole one block wide under stone. */
function fillCracks(marks: Marks): void {
  for (let cell = cellAt(0, ROWS - 2); cell < CELL_COUNT; cell++) {
    const around = [cell - 1, cell + 1, cell - COLUMNS];
    if (around.every((neighbour) => marks[neighbour] === "#")) marks[cell] = "#";
  }
}

/** Gives a turn to two of the special blocks that were drawn. The others become stone. */
function chooseBlocks(marks: Marks, random: Random): number[] {
  const drawn = Object.keys(SPECIAL_BLOCKS).filter((mark) => marks.includes(mark));
  const allowsRocks = random() < 0.5 && cellsMarked(marks, "r").length <= MOST_ROCKS;
  const allowed = drawn.filter((mark) => mark !== "r" || allowsRocks);
  const chosen = shuffled(random, allowed).slice(0, 2);
  const hasMoreBombs = random() < 0.6;

  return marks.map((mark) => {
    if (chosen.includes(mark)) return SPECIAL_BLOCKS[mark];
    if (drawn.includes(mark) || mark === "#" || mark === "e") return CODES.stone;
    if (mark === "x" || (mark === "o" && hasMoreBombs)) return CODES.bomb;
    return CODES.empty;
  });
}

function cellsMarked(marks: Marks, wanted: string): number[] {
  return [...marks.keys()].filter((cell) => wanted.includes(marks[cell]));
}

/** One of the two cells that are farthest from `origin`, but never `origin` itself. */
function pickFarFrom(origin: number, cells: readonly number[], random: Random): number {
  const distanceTo = (cell: number): number =>
    Math.abs(columnOf(cell) - columnOf(origin)) + Math.abs(rowOf(cell) - rowOf(origin));
  const others = cells.filter((cell) => cell !== origin);
  others.sort((one, other) => distanceTo(other) - distanceTo(one));
  return pickOne(random, others.slice(0, 2));
}

/** Opens the roof, or the wall beside a perch, and puts `filling` in the gap. */
function digExit(blocks: number[], marks: Marks, exit: number, filling: number): void {
  const wall = cellAt(columnOf(exit) < COLUMNS / 2 ? 0 : COLUMNS - 1, rowOf(exit));
  const isInRoof = marks[exit] === "e";
  const gap = isInRoof ? cellsMarked(marks, "e") : [wall, wall - COLUMNS];
  for (const cell of gap) blocks[cell] = filling;
  // A low roof would hide the upper half of the gap.
  if (!isInRoof) blocks[exit - COLUMNS] = CODES.empty;
}

export function mirrored({ start, blocks }: Level): Level {
  const opposite = (column: number): number => COLUMNS - 1 - column;
  return {
    start: { column: opposite(start.column), row: start.row },
    blocks: blocks.map((_, cell) => blocks[cellAt(opposite(columnOf(cell)), rowOf(cell))]),
  };
}
