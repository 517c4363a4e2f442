/** Moves the weights toward what searches found: the worth of positions, and which move was best. */
import { createRandom, shuffled } from "../../src/core/random.ts";
import { winAtSight, winByFours } from "../../src/games/tictactoe/engine/fours.ts";
import type { Weights } from "../../src/games/tictactoe/engine/knowledge.ts";
import { sortedMoves } from "../../src/games/tictactoe/engine/moves.ts";
import {
  allPatterns,
  MAKES_FIVE,
  MAKES_FORK,
  MAKES_THREE,
  pairsOf,
} from "../../src/games/tictactoe/engine/patterns.ts";
import type { Position } from "../../src/games/tictactoe/engine/position.ts";
import { SURE } from "../../src/games/tictactoe/engine/search.ts";
import { TWO } from "../../src/games/tictactoe/engine/shapes.ts";
import { placeBeside } from "../../src/games/tictactoe/engine/spots.ts";
import { type PlayedGame, positionAfter } from "./selfPlay.ts";

const POINTS = 1000;
const ROUNDS = 6;
/** How much a position's chance of winning is taken from the next one's, and not from its own score. */
const LOOK_AHEAD = 0.7;
/** The moves that the best one is compared with. */
const RIVAL_MOVES = 40;
/** Nearly every free cell has pairs of weaker shapes, which tell nothing of who is ahead. */
const FIRST_TELLING_PAIR = pairsOf([TWO, 0])[0];
const PAIRS = allPatterns().shapes.map(pairsOf);

/** Which weights add up to one number, and how many times each. */
interface Terms {
  readonly indexes: Uint16Array;
  readonly counts: Uint16Array;
}

/** All the weights in one list, which gradient descent adjusts (by the method called AdaGrad). */
class Model {
  readonly #names: (keyof Weights)[];
  readonly #starts = new Map<keyof Weights, number>();
  readonly #values: Float64Array;
  readonly #pastSlopes: Float64Array;
  readonly #first: Weights;

  constructor(weights: Weights) {
    this.#first = weights;
    this.#names = Object.keys(weights) as (keyof Weights)[];
    const values: number[] = [];
    for (const name of this.#names) {
      this.#starts.set(name, values.length);
      values.push(...weights[name]);
    }
    this.#values = Float64Array.from(values, (value) => value / POINTS);
    this.#pastSlopes = new Float64Array(values.length).fill(1);
  }

  indexOf(name: keyof Weights, place: number): number {
    return (this.#starts.get(name) ?? 0) + place;
  }

  sumOf({ indexes, counts }: Terms): number {
    let sum = 0;
    for (let term = 0; term < indexes.length; term++)
      sum += this.#values[indexes[term]] * counts[term];
    return sum;
  }

  /** Lowers the sum if `error` is positive. A weight that has moved much moves less. */
  correct({ indexes, counts }: Terms, error: number, pace: number): void {
    for (let term = 0; term < indexes.length; term++) {
      const [index, slope] = [indexes[term], error * counts[term]];
      this.#pastSlopes[index] += slope * slope;
      this.#values[index] -= (pace * slope) / Math.sqrt(this.#pastSlopes[index]);
    }
  }

  toWeights(): Weights {
    const weights = { ...this.#first };
    for (const name of this.#names) {
      weights[name] = weights[name].map((_, place) =>
        Math.round(POINTS * this.#values[this.indexOf(name, place)]),
      );
    }
    return weights;
  }
}

function termsOf(indexes: readonly number[]): Terms {
  const counts = new Map<number, number>();
  for (const index of indexes) counts.set(index, (counts.get(index) ?? 0) + 1);
  return { indexes: Uint16Array.from(counts.keys()), counts: Uint16Array.from(counts.values()) };
}

/** The same sum as `Position.worth`. */
function worthTerms(model: Model, position: Position): Terms {
  const indexes = [model.indexOf("ownThreats", 0)];
  const sides = [
    { seat: position.turn, worth: "ownWorth", threats: "ownThreats" },
    { seat: 1 - position.turn, worth: "otherWorth", threats: "otherThreats" },
  ] as const;

  for (const { seat, worth, threats } of sides) {
    const start = model.indexOf(worth, 0);
    for (const spot of position.spots) {
      for (const pair of PAIRS[position.patternAt(spot, seat)]) {
        if (pair >= FIRST_TELLING_PAIR) indexes.push(start + pair);
      }
    }
    for (let threat = MAKES_THREE; threat <= MAKES_FORK; threat++) {
      if (position.count(threat, seat) > 0) indexes.push(model.indexOf(threats, threat));
    }
  }
  return termsOf(indexes);
}

/** The same sum as `Position.promiseOf`. */
function promiseTerms(model: Model, position: Position, spot: number): Terms {
  const { turn } = position;
  const indexes = Uint16Array.of(
    ...PAIRS[position.patternAt(spot, turn)].map((pair) => model.indexOf("makes", pair)),
    ...PAIRS[position.patternAt(spot, 1 - turn)].map((pair) => model.indexOf("spoils", pair)),
    model.indexOf("besideOwn", placeBeside(spot, position.markMade(2))),
    model.indexOf("besideOther", placeBeside(spot, position.markMade(1))),
  );
  return { indexes, counts: ONCE_EACH };
}
const ONCE_EACH = new Uint16Array(14).fill(1);

function chanceFrom(sum: number): number {
  return 1 / (1 + Math.exp(-sum));
}

/** For each turn, the mover's chance of winning, as its own search and the later ones saw it. */
function chancesIn({ turns }: PlayedGame): number[] {
  const chances = turns.map(({ score }) => chanceFrom(score / POINTS));
  for (let turn = turns.length - 2; turn >= 0; turn--) {
    if (turns[turn].played !== turns[turn].best) continue;
    chances[turn] += LOOK_AHEAD * (1 - chances[turn + 1] - chances[turn]);
  }
  return chances;
}

interface Lessons {
  readonly worths: { terms: Terms; chance: number }[];
  /** The best move comes first. */
  readonly choices: Terms[][];
}

function lessonsFrom(games: readonly PlayedGame[], model: Model): Lessons {
  const lessons: Lessons = { worths: [], choices: [] };
  for (const game of games) {
    const position = positionAfter(game.opening);
    const chances = chancesIn(game);

    for (const [turn, { best, score, played }] of game.turns.entries()) {
      const facesFour = position.count(MAKES_FIVE, 1 - position.turn) > 0;
      // The search needs no estimate where a few forced moves decide.
      if (!facesFour && !winAtSight(position) && !winByFours(position)) {
        lessons.worths.push({ terms: worthTerms(model, position), chance: chances[turn] });
        if (score > -SURE) {
          const rivals = sortedMoves(position).filter((spot) => spot !== best);
          // The best moves of the rest, and a few of the others.
          const some = rivals.filter((_, rank) => rank < RIVAL_MOVES || rank % 16 === turn % 16);
          lessons.choices.push([best, ...some].map((spot) => promiseTerms(model, position, spot)));
        }
      }
      position.mark(played);
    }
  }
  return lessons;
}

export function fitWeights(weights: Weights, games: readonly PlayedGame[]): Weights {
  const model = new Model(weights);
  const { worths, choices } = lessonsFrom(games, model);
  const random = createRandom(0, "order");

  for (let round = 1; round <= ROUNDS; round++) {
    const pace = 0.1 / round;
    let squares = 0;
    for (const { terms, chance } of shuffled(random, worths)) {
      const error = chanceFrom(model.sumOf(terms)) - chance;
      model.correct(terms, error, pace / 4);
      squares += error * error;
    }

    let surprise = 0;
    for (const moves of shuffled(random, choices)) {
      const odds = moves.map((terms) => Math.exp(model.sumOf(terms)));
      const total = odds.reduce((sum, each) => sum + each);
      for (const [rank, terms] of moves.entries()) {
        model.correct(terms, odds[rank] / total - (rank === 0 ? 1 : 0), pace);
      }
      surprise -= Math.log(odds[0] / total);
    }
    const errors = [Math.sqrt(squares / worths.length), surprise / choices.length];
    console.log(
      `${worths.length} positions. Errors of worth and of promise: ${errors.map((error) => error.toFixed(4))}`,
    );
  }
  return model.toWeights();
}
