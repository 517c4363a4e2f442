/** The ways into a match or a bot. Default seeds are drawn here, so that the rules never do. */
import { seededBot } from "./core/bots.ts";
import { coreError } from "./core/coreErrors.ts";
import { quote } from "./core/errors.ts";
import type { Bot, GameOf } from "./core/game.ts";
import { checkGame, Match } from "./core/match.ts";
import { checkSeed } from "./core/random.ts";
import { readSeatView } from "./core/views.ts";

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

/**
 * A match that stands where `view` stands, to try moves on. What the view hides is drawn from the
 * seed, and agrees with all that was seen. Its `moves` start empty, and it cannot be saved.
 */
export function imagine<Setup, View>(
  game: GameOf<Setup, View>,
  view: NoInfer<View>,
  seed: number = drawSeed(),
): Match<Setup, View> {
  checkGame(game);
  if (!game.imagine) throw coreError("game-invalid", { value: quote(game) });

  const common = readSeatView(game, view);
  const state = game.imagine({ ...view, ...common }, checkSeed(seed));
  return new Match(game, common.setup, seed, state);
}

/** Makes a bot, `(view) => move`, for one seat of one match. */
export function createBot<View>(
  game: GameOf<unknown, View>,
  name: string,
  seed: number = drawSeed(),
): Bot<View> {
  return seededBot(checkGame(game), name, seed);
}
