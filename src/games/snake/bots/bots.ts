import type { Bot, BotFactory, Random } from "../../../core/game.ts";
import { DIRECTIONS, type Direction, neighbour, OUTSIDE } from "../../../core/grid.ts";
import { pickOne } from "../../../core/random.ts";
import type { SnakeView } from "../rules.ts";
import { pilots } from "./pilots.ts";

export const bots: Readonly<Record<string, BotFactory<SnakeView>>> = {
  random: randomBot,
  easy: () => pilots.easy().steer,
  medium: () => pilots.medium().steer,
  best: () => pilots.best().steer,
};

/** Picks any step that it survives, without looking ahead. */
function randomBot(random: Random): Bot<SnakeView> {
  return (view) => {
    const safe = safeDirections(view);
    return safe.length > 0 ? pickOne(random, safe) : view.direction;
  };
}

function safeDirections({ setup, body, walls }: SnakeView): Direction[] {
  const tail = body[body.length - 1];
  return DIRECTIONS.filter((direction) => {
    const cell = neighbour(setup, body[0], direction);
    if (cell === OUTSIDE || walls.includes(cell)) return false;
    return cell === tail || !body.includes(cell);
  });
}
