import type { Random } from "./core/game.ts";
import { randomBelow, SEED_COUNT } from "./core/random.ts";
import * as library from "./index.ts";

/** The library as a bot imports it: the seeds that it leaves out are drawn from `random`. */
export function botLibrary(random: Random): typeof library {
  const drawSeed = (): number => randomBelow(random, SEED_COUNT);
  return {
    ...library,
    startMatch: (game, setup, seed = drawSeed()) => library.startMatch(game, setup, seed),
    imagine: (game, view, seed = drawSeed()) => library.imagine(game, view, seed),
    createBot: (game, name, seed = drawSeed()) => library.createBot(game, name, seed),
  };
}
