/** The ways into a match or a bot. Default seeds are drawn here, so that the rules never do. */
import { seededBot } from "./core/bots.ts";
import type { Bot, GameOf } from "./core/game.ts";
import { checkGame, Match } from "./core/match.ts";

export function drawSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0];
}

/** For something stored. Plain http has no `crypto.randomUUID`. */
export function drawId(): string {
  return [drawSeed(), drawSeed()].map((part) => part.toString(36)).join("-");
}

/** Starts a match. Options left out take their defaults; a seed is a 32-bit unsigned integer. */
export function startMatch<Setup, View>(
  game: GameOf<Setup, View>,
  setup?: NoInfer<Partial<Setup>>,
  seed: number = drawSeed(),
): Match<Setup, View> {
  return new Match(checkGame(game), setup, seed);
}

/** Makes a bot, `(view) => move`, for one seat of one match. */
export function createBot<View>(
  game: GameOf<unknown, View>,
  name: string,
  seed: number = drawSeed(),
): Bot<View> {
  return seededBot(checkGame(game), name, seed);
}
