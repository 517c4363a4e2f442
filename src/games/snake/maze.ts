/**
 * A maze is bars and corners of aligned 2×2 blocks, and looks the same upside down. Pieces keep a
 * block apart, so every corridor is wide enough to turn round in, and a full tour always exists.
 * Recordings depend on every random draw and number here, so none may change.
 */
import type { Random } from "../../core/game.ts";
import { DIRECTIONS, type Direction, neighbour, OPPOSITE, OUTSIDE } from "../../core/grid.ts";
import { createRandom, pickOne, randomBelow } from "../../core/random.ts";
import { type SnakeSetup, startingBody } from "./board.ts";

/** Cells to a block's side. */
const BLOCK = 2;
/** Pieces are added until they cover this share of the board, or the tries run out. */
const WALL_SHARE = 0.2;
const TRIES_PER_BLOCK = 4;
/** In blocks, beyond the one where the arm begins. */
const LONGEST_ARM = 4;
/** An arm is at most this share of the board's shorter side. */
const ARM_SHARE = 0.25;
/** Cells kept free ahead of the head, as far as the edge allows. */
const RUNWAY = 6;

/** The maze's cells, in rising order. */
export function drawMaze(setup: SnakeSetup, seed: number): number[] {
  // The blocks form a board of their own, with the same geometry.
  const plan: SnakeSetup = {
    width: setup.width / BLOCK,
    height: setup.height / BLOCK,
    mode: "walls",
  };
  const runway = new Set(runwayCells(setup).map((cell) => blockOf(setup, cell)));
  const walls = placePieces(plan, runway, createRandom(seed, "maze"));

  const cells = Array.from({ length: setup.width * setup.height }, (_, cell) => cell);
  return cells.filter((cell) => walls.has(blockOf(setup, cell)));
}

function blockOf({ width }: SnakeSetup, cell: number): number {
  const row = Math.floor(cell / width / BLOCK);
  return row * (width / BLOCK) + Math.floor((cell % width) / BLOCK);
}

function runwayCells(setup: SnakeSetup): number[] {
  const body = startingBody(setup);
  return [...body, ...lineFrom(setup, body[0], "R", RUNWAY)];
}

function placePieces(plan: SnakeSetup, runway: ReadonlySet<number>, random: Random): Set<number> {
  const count = plan.width * plan.height;
  const [start] = runway;
  const reserved = new Set(runway);
  let walls = new Set<number>();

  for (let tries = 0; tries < count * TRIES_PER_BLOCK && walls.size < count * WALL_SHARE; tries++) {
    const piece = drawPiece(plan, random);
    const pair = [...piece, ...piece.map((block) => count - 1 - block)];
    if (pair.some((block) => reserved.has(block))) continue;

    const withPair = new Set([...walls, ...pair]);
    if (countReachable(plan, withPair, start) < count - withPair.size) continue;

    walls = withPair;
    for (const block of pair.flatMap((part) => surroundings(plan, part))) reserved.add(block);
  }
  return walls;
}

/** Two arms from one block: a bar if they are opposite, else a corner. */
function drawPiece(plan: SnakeSetup, random: Random): number[] {
  const reach = Math.min(LONGEST_ARM, Math.floor(Math.min(plan.width, plan.height) * ARM_SHARE));
  const joint = randomBelow(random, plan.width * plan.height);
  const first = pickOne(random, DIRECTIONS);
  const second = random() < 0.5 ? OPPOSITE[first] : clockwise(first);

  const longArm = lineFrom(plan, joint, first, reach);
  const shortArm = lineFrom(plan, joint, second, randomBelow(random, reach + 1));
  return [joint, ...longArm, ...shortArm];
}

function clockwise(direction: Direction): Direction {
  return DIRECTIONS[(DIRECTIONS.indexOf(direction) + 1) % DIRECTIONS.length];
}

/** Up to `length` places after `from`, cut short by the edge. */
function lineFrom(board: SnakeSetup, from: number, direction: Direction, length: number): number[] {
  const line: number[] = [];
  let place = neighbour(board, from, direction);
  while (place !== OUTSIDE && line.length < length) {
    line.push(place);
    place = neighbour(board, place, direction);
  }
  return line;
}

/** A block and the eight around it. */
function surroundings(plan: SnakeSetup, block: number): number[] {
  const column = [block, ...lineFrom(plan, block, "U", 1), ...lineFrom(plan, block, "D", 1)];
  return column.flatMap((middle) => [
    middle,
    ...lineFrom(plan, middle, "L", 1),
    ...lineFrom(plan, middle, "R", 1),
  ]);
}

function countReachable(plan: SnakeSetup, walls: ReadonlySet<number>, start: number): number {
  const reached = new Set([start]);
  for (const block of reached) {
    for (const direction of DIRECTIONS) {
      const next = neighbour(plan, block, direction);
      if (next !== OUTSIDE && !walls.has(next)) reached.add(next);
    }
  }
  return reached.size;
}
