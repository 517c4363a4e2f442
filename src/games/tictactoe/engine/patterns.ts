/**
 * Patterns: the four shapes that a mark on one cell would make, in any order. Everything that the
 * search knows about a cell is looked up by its pattern.
 */
import { FIVE, FOUR, OPEN_FOUR, OPEN_THREE, THREE, TWO } from "./shapes.ts";

/** What a mark would threaten, from least to most. */
export const NO_THREAT = 0;
export const MAKES_THREE = 1;
export const MAKES_TWO_THREES = 2;
/** A four that does nothing for any other line. */
export const MAKES_LONE_FOUR = 3;
export const MAKES_FOUR = 4;
/** A four that leaves three marks in another line, with room for a later four. */
export const MAKES_FOUR_AND_MORE = 5;
export const MAKES_FOUR_AND_THREE = 6;
/** An open four, or two fours: one block cannot stop it. */
export const MAKES_FORK = 7;
export const MAKES_FIVE = 8;
export const THREAT_COUNT = 9;

export interface Patterns {
  /** The number of a pattern, by its four shapes at four bits each. */
  readonly numbers: Uint16Array;
  /** The shapes of each pattern, strongest first. */
  readonly shapes: readonly (readonly number[])[];
  readonly threats: Uint8Array;
}

let patterns: Patterns | undefined;

/** The tables are built on first use, since most programs never need them. */
export function allPatterns(): Patterns {
  patterns ??= buildPatterns();
  return patterns;
}

function buildPatterns(): Patterns {
  const numbers = new Uint16Array(0x10000);
  const shapes: number[][] = [];

  // Strongest first in the lowest bits is the least code of a pattern, so it is always met first.
  for (let code = 0; code < numbers.length; code++) {
    const four = [code & 15, (code >> 4) & 15, (code >> 8) & 15, code >> 12];
    const unsorted = four.findIndex((shape, place) => shape < four[place + 1]);
    if (unsorted < 0) numbers[code] = shapes.push(four) - 1;
    else numbers[code] = numbers[withSwap(code, unsorted)];
  }
  return { numbers, shapes, threats: Uint8Array.from(shapes, threatOf) };
}

/** Swaps the shape at `place` with the next. */
function withSwap(code: number, place: number): number {
  const difference = ((code >> (4 * place)) ^ (code >> (4 * place + 4))) & 15;
  return code ^ ((difference * 0x11) << (4 * place));
}

function threatOf([first, second]: readonly number[]): number {
  if (first === FIVE) return MAKES_FIVE;
  if (first === OPEN_FOUR || second === FOUR) return MAKES_FORK;
  if (first === FOUR) {
    if (second >= OPEN_THREE) return MAKES_FOUR_AND_THREE;
    if (second >= THREE) return MAKES_FOUR_AND_MORE;
    return second >= TWO ? MAKES_FOUR : MAKES_LONE_FOUR;
  }
  if (second >= OPEN_THREE) return MAKES_TWO_THREES;
  return first >= OPEN_THREE ? MAKES_THREE : NO_THREAT;
}

/** Numbers the six pairs among a pattern's shapes. A pattern is worth the sum of its pairs' weights. */
export function pairsOf(shapes: readonly number[]): number[] {
  return shapes.flatMap((strong, place) =>
    shapes.slice(place + 1).map((weak) => (strong * (strong + 1)) / 2 + weak),
  );
}
