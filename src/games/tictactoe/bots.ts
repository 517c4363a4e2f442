import type { Bot, Random } from "../../core/game.ts";
import { pickOne } from "../../core/random.ts";
import { createJudge, MOST_FREE_CELLS } from "./minimax.ts";
import { blocksAt, freeCells, type Position, positionOf, winsAt } from "./position.ts";
import type { TictactoeView } from "./rules.ts";

export function randomBot(random: Random): Bot<TictactoeView> {
  return (view) => pickOne(random, view.legal);
}

/** Wins if it can, else blocks, else plays at random. */
export function mediumBot(random: Random): Bot<TictactoeView> {
  return (view) => {
    const position = positionOf(view);
    return position.grid.names[pickOne(random, urgentCells(position))];
  };
}

/** Perfect once few enough cells are free, which on 3×3 is from the start. */
export function bestBot(random: Random): Bot<TictactoeView> {
  const judge = createJudge();
  const medium = mediumBot(random);
  return (view) => {
    const position = positionOf(view);
    const free = freeCells(position);
    if (free.length > MOST_FREE_CELLS) return medium(view);

    const values = free.map((cell) => judge(position, cell));
    const highest = Math.max(...values);
    const best = free.filter((_, index) => values[index] === highest);
    return position.grid.names[pickOne(random, best)];
  };
}

function urgentCells(position: Position): number[] {
  const free = freeCells(position);
  const wins = free.filter((cell) => winsAt(position, cell));
  if (wins.length > 0) return wins;

  const blocks = free.filter((cell) => blocksAt(position, cell));
  return blocks.length > 0 ? blocks : free;
}
