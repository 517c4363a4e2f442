import type { Random } from "./core/game.ts";
import { randomBelow, SEED_COUNT } from "./core/random.ts";
import { games } from "./games/registry.ts";
import * as library from "./index.ts";

/** What a bot gets from a built-in bot or the solver, where they are denied. */
export class DeniedError extends Error {
  override readonly name = "DeniedError";
}

let solveLevel = library.solveLevel;

function refuse(): never {
  throw new DeniedError("This tournament does not allow the built-in bots or the solver.");
}

/**
 * Takes the built-in bots and the solver from this process or worker, for good. The games' own
 * tables are overwritten, so it does not matter by which way a bot comes to a game.
 */
export function denyBuiltIns(): void {
  solveLevel = refuse;
  for (const { bots } of Object.values(games)) {
    for (const name of Object.keys(bots)) Reflect.set(bots, name, refuse);
  }
}

/** The library as a bot imports it: the seeds that it leaves out are drawn from `random`. */
export function botLibrary(random: Random): typeof library {
  const drawSeed = (): number => randomBelow(random, SEED_COUNT);
  return {
    ...library,
    solveLevel: (...args) => solveLevel(...args),
    startMatch: (game, setup, seed = drawSeed()) => library.startMatch(game, setup, seed),
    imagine: (game, view, seed = drawSeed()) => library.imagine(game, view, seed),
    createBot: (game, name, seed = drawSeed()) => library.createBot(game, name, seed),
  };
}
