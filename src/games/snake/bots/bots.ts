import type { Bot, BotFactory, Random } from "../../../core/game.ts";
import { DIRECTIONS, neighbour, OUTSIDE } from "../../../core/grid.ts";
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
    const { setup, body, walls } = view;
    const safe = DIRECTIONS.filter((direction) => {
      const cell = neighbour(setup, body[0], direction);
      if (cell === OUTSIDE || walls.includes(cell)) return false;
      return cell === body.at(-1) || !body.includes(cell);
    });
    return safe.length > 0 ? pickOne(random, safe) : view.direction;
  };
}
