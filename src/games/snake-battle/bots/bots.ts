/** The four bots. None of them runs into an edge or a body while it has another move. */

import type { BotFactory, Random } from "../../../core/game.ts";
import type { Direction } from "../../../core/grid.ts";
import { DIRECTIONS, neighbour, OUTSIDE } from "../../../core/grid.ts";
import { shuffled } from "../../../core/random.ts";
import type { SnakeBattleView } from "../rules.ts";
import { distance } from "../setup.ts";
import { searchMoves } from "./search.ts";

interface Step {
  readonly move: Direction;
  readonly cell: number;
}

/** The cells under a body, but for each last part, which moves on in this same turn. */
function blockedCells({ snakes }: SnakeBattleView): Set<number> {
  return new Set(snakes.flatMap(({ body }) => body.slice(0, -1)));
}

/** The moves that meet neither an edge nor a body, in a random order. */
function openSteps(view: SnakeBattleView, random: Random): Step[] {
  const bodies = blockedCells(view);
  const [head] = view.snakes[view.seat].body;
  return shuffled(random, DIRECTIONS)
    .map((move) => ({ move, cell: neighbour(view.setup, head, move) }))
    .filter(({ cell }) => cell !== OUTSIDE && !bodies.has(cell));
}

/** The open move with the highest score. With no open move, any will do. */
function bestBy(
  score: (view: SnakeBattleView, cell: number) => number,
): BotFactory<SnakeBattleView> {
  return (random) => (view) => {
    const scored = openSteps(view, random).map(({ move, cell }) => ({
      move,
      score: score(view, cell),
    }));
    scored.sort((one, other) => other.score - one.score);
    return scored[0]?.move ?? "U";
  };
}

function stepsToAnApple({ setup, apples }: SnakeBattleView, cell: number): number {
  const distances = apples.map((apple) => distance(setup, cell, apple));
  return distances.length > 0 ? Math.min(...distances) : 0;
}

/** The share of turns in which `easy` wanders. It is what lets a beginner outgrow it. */
const WANDERING = 0.3;

/** It goes for the apples that are nearer to it than to any rival, and leaves the others. */
const easy: BotFactory<SnakeBattleView> = (random) => {
  const goForAnApple = bestBy((view, cell) => -stepsToAnApple(view, cell))(random);

  return (view) => {
    const { setup, snakes, seat } = view;
    const isItsOwn = (apple: number): boolean => {
      const steps = snakes.map(({ body, out }) =>
        out ? Infinity : distance(setup, body[0], apple),
      );
      return steps.every((others, each) => each === seat || others > steps[seat]);
    };
    const apples = random() < WANDERING ? [] : view.apples.filter(isItsOwn);
    return goForAnApple({ ...view, apples });
  };
};

/** The free cells that can be reached from `start`, counted up to `enough`. */
function spaceFrom(view: SnakeBattleView, start: number, enough: number): number {
  const bodies = blockedCells(view);
  const reached = new Set([start]);
  for (const cell of reached) {
    if (reached.size >= enough) return enough;
    for (const direction of DIRECTIONS) {
      const next = neighbour(view.setup, cell, direction);
      if (next !== OUTSIDE && !bodies.has(next)) reached.add(next);
    }
  }
  return reached.size;
}

/** Whether the head of a snake at least as long may move to this cell too. */
function isInDanger({ setup, snakes, seat }: SnakeBattleView, cell: number): boolean {
  const { length } = snakes[seat].body;
  return snakes.some(
    ({ body }, other) =>
      other !== seat && body.length >= length && distance(setup, body[0], cell) === 1,
  );
}

/** Being shut in is worse than the risk of meeting a head, and both outweigh any apple. */
const PENALTIES = { shutIn: 1000, danger: 300 };

function mediumScore(view: SnakeBattleView, cell: number): number {
  const needed = view.snakes[view.seat].body.length;
  const missing = needed - spaceFrom(view, cell, needed);
  const shutIn = missing > 0 ? PENALTIES.shutIn + 100 * missing : 0;
  const danger = isInDanger(view, cell) ? PENALTIES.danger : 0;
  return -shutIn - danger - stepsToAnApple(view, cell);
}

export const bots: Readonly<Record<string, BotFactory<SnakeBattleView>>> = {
  random: bestBy(() => 0),
  easy,
  medium: bestBy(mediumScore),
  best: (random) => (view) => searchMoves(view, random).moves[0]?.move ?? "U",
};
