/** Games of the engine against itself, from openings drawn at random. */
import type { Random } from "../../src/core/game.ts";
import { createRandom, pickOne, randomBelow } from "../../src/core/random.ts";
import { PRESETS } from "../../src/games/tictactoe/description.ts";
import { bestMove, type Found } from "../../src/games/tictactoe/engine/deepening.ts";
import type { Knowledge } from "../../src/games/tictactoe/engine/knowledge.ts";
import { sortedMoves } from "../../src/games/tictactoe/engine/moves.ts";
import { MAKES_FIVE } from "../../src/games/tictactoe/engine/patterns.ts";
import { Position } from "../../src/games/tictactoe/engine/position.ts";
import { SURE } from "../../src/games/tictactoe/engine/search.ts";
import { cellOf, spotOf } from "../../src/games/tictactoe/engine/spots.ts";
import { gridOf } from "../../src/games/tictactoe/grid.ts";

const SIDE = PRESETS.five.width;
const MOST_MOVES = 90;
/** A search meets many poor moves, so the games must hold some too. */
const STRAY_MOVES = 0.08;
const STRAY_AMONG = 12;
/** Scores, in points. */
const WELL_AHEAD = 1500;
const EVEN = 400;
const OPENING_WORK = 15_000;

export interface Turn {
  readonly best: number;
  readonly score: number;
  readonly played: number;
}

export interface PlayedGame {
  readonly opening: readonly number[];
  readonly turns: readonly Turn[];
}

export function positionAfter(spots: readonly number[], knowledge?: Knowledge): Position {
  const cells = new Array(SIDE * SIDE).fill(null);
  const position = new Position({ setup: PRESETS.five, cells, turn: 0, last: null }, knowledge);
  for (const spot of spots) position.mark(spot);
  return position;
}

/** Two to seven marks in a square of 6×6, anywhere on the board. */
function randomOpening(random: Random): number[] {
  const square = 6;
  const corner =
    SIDE * randomBelow(random, SIDE - square + 1) + randomBelow(random, SIDE - square + 1);
  const count = 2 + randomBelow(random, 6);
  const cells = new Set<number>();
  while (cells.size < count) {
    cells.add(corner + SIDE * randomBelow(random, square) + randomBelow(random, square));
  }
  return [...cells].map((cell) => spotOf(cell, SIDE));
}

function search(position: Position, work: number): Found {
  const candidates = sortedMoves(position).map((spot) => ({ spot, bonus: 0 }));
  return bestMove(position, candidates, work);
}

export function playGame(seed: number, work: number, knowledge: Knowledge): PlayedGame {
  const random = createRandom(seed, "self-play");
  const opening = randomOpening(random);
  const position = positionAfter(opening, knowledge);
  const turns: Turn[] = [];

  while (turns.length < MOST_MOVES && position.count(MAKES_FIVE, position.turn) === 0) {
    const { spot: best, score } = search(position, work);

    // The side that is ahead errs more often, which keeps the game going.
    const strays = random() < (score > WELL_AHEAD ? 3 * STRAY_MOVES : STRAY_MOVES) && score > -SURE;
    const played = strays ? pickOne(random, sortedMoves(position).slice(0, STRAY_AMONG)) : best;
    turns.push({ best, score, played });
    position.mark(played);
  }
  return { opening, turns };
}

/** Openings that a short search finds even, as moves. Tuning never draws these. */
export function evenOpenings(count: number): string[][] {
  const random = createRandom(0, "even openings");
  const { names } = gridOf(PRESETS.five);
  const openings: string[][] = [];
  while (openings.length < count) {
    const opening = randomOpening(random);
    const { score } = search(positionAfter(opening), OPENING_WORK);
    if (Math.abs(score) < EVEN) openings.push(opening.map((spot) => names[cellOf(spot, SIDE)]));
  }
  return openings;
}
