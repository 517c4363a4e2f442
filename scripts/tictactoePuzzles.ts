/**
 * Writes the bank of Jogo da Velha's daily puzzles: `npx tsx scripts/tictactoePuzzles.ts`.
 * Two careless players play seeded games, and the prover looks for puzzles in them.
 * A date's puzzle must never change, so a second run has to write the same file.
 */
import { writeFileSync } from "node:fs";
import type { Random } from "../src/core/game.ts";
import { createRandom, pickOne } from "../src/core/random.ts";
import { DAILY_SETUP, GOALS, spellCells } from "../src/games/tictactoe/daily/board.ts";
import { Position } from "../src/games/tictactoe/daily/position.ts";
import {
  EVERY_LINE,
  fewestMoves,
  O,
  winsBy,
  winsWithin,
  X,
} from "../src/games/tictactoe/daily/prover.ts";

const WEEKS = 26;
const MARKS = { min: 14, max: 28 };
/** Where two days have the same goal, the first begins with a four, and the second quietly. */
const BEGINS_QUIETLY = [false, false, true, false, true, null, null];

/** Wins, blocks and mostly answers an open three. Otherwise it takes one of the likeliest cells. */
function carelessMove(position: Position, seat: number, random: Random): number | undefined {
  const forced = position.winningCells(seat).at(0) ?? position.winningCells(1 - seat).at(0);
  if (forced !== undefined) return forced;

  // A sensible player keeps fours for when they win.
  const cells = position.cellsThatMatter([EVERY_LINE, EVERY_LINE]).slice(0, 12);
  const forks = cells.filter((cell) => threatsOf(position, cell, seat) > 1);
  const stops = cells.filter((cell) => threatsOf(position, cell, 1 - seat) > 1);
  const quiet = cells.filter((cell) => threatsOf(position, cell, seat) === 0).slice(0, 6);
  const choices = [forks, stops, quiet, cells].find((some) => some.length > 0);
  return choices && pickOne(random, choices);
}

function threatsOf(position: Position, cell: number, seat: number): number {
  position.mark(cell, seat);
  const threats = position.winningCells(seat).length;
  position.unmark(cell, seat);
  return threats;
}

function playGame(random: Random): number[] {
  const position = new Position(DAILY_SETUP);
  const cells: number[] = [];
  while (cells.length < MARKS.max) {
    const seat = cells.length % 2;
    const cell = carelessMove(position, seat, random);
    if (cell === undefined || position.winningCells(seat).includes(cell)) break;
    position.mark(cell, seat);
    cells.push(cell);
  }
  return cells;
}

/** Looks at a few cells only, so its answers are quick guesses. */
class HastyPosition extends Position {
  override cellsThatMatter(movesOfSeat: readonly [number, number]): number[] {
    return super.cellsThatMatter(movesOfSeat).slice(0, 6);
  }
}

/** The first moves that win in `goal`. It stops at two. */
function keysOf(position: Position, goal: number): number[] {
  const keys: number[] = [];
  for (const cell of position.cellsThatMatter([goal, goal - 1])) {
    if (keys.length < 2 && winsBy(position, cell, goal)) keys.push(cell);
  }
  return keys;
}

/** The weekday that a position suits, among those `wanted`. It guesses first, and then proves. */
function weekdayOf(cells: readonly number[], wanted: readonly number[]): number | undefined {
  const hasty = new HastyPosition(DAILY_SETUP, cells);
  if (hasty.winningCells(O).length > 0) return undefined;
  const goal = fewestMoves(hasty, Math.max(...wanted.map((weekday) => GOALS[weekday])));
  const weekdays = wanted.filter((weekday) => GOALS[weekday] === goal);
  if (goal === null || weekdays.length === 0) return undefined;

  const [key, ...others] = keysOf(hasty, goal);
  if (key === undefined || others.length > 0) return undefined;
  const isQuiet = threatsOf(hasty, key, X) === 0;
  const weekday = weekdays.find((day) => (BEGINS_QUIETLY[day] ?? isQuiet) === isQuiet);
  if (weekday === undefined) return undefined;

  const exact = new Position(DAILY_SETUP, cells);
  if (winsWithin(exact, goal - 1) || !winsBy(exact, key, goal)) return undefined;
  // In a win in six, ruling out every other first move would take seconds.
  return goal === 6 || keysOf(exact, goal).length === 1 ? weekday : undefined;
}

const bank: string[][] = GOALS.map(() => []);
for (let game = 0; bank.some((puzzles) => puzzles.length < WEEKS); game++) {
  const cells = playGame(createRandom(game, "puzzle"));
  const wanted = [...GOALS.keys()].filter((weekday) => bank[weekday].length < WEEKS);

  for (let marks = MARKS.min; marks <= cells.length; marks += 2) {
    const weekday = weekdayOf(cells.slice(0, marks), wanted);
    if (weekday === undefined) continue;

    // One puzzle from a game, so that no two look alike.
    bank[weekday].push(spellCells(cells.slice(0, marks)));
    console.log(`Game ${game}: ${bank.map((puzzles) => puzzles.length).join(" ")}`);
    break;
  }
}

writeFileSync(
  new URL("../src/games/tictactoe/daily/bank.ts", import.meta.url),
  `/** Written by scripts/tictactoePuzzles.ts: for each weekday, the opening of each week. */
export const BANK: readonly (readonly string[])[] = ${JSON.stringify(bank, null, 2)};
`,
);
