/** Making a game's bots, and letting them play a match out. */
import { coreError } from "./coreErrors.ts";
import { GameError, orRefusal, quote } from "./errors.ts";
import type { Bot, GameOf, Random, SeatView } from "./game.ts";
import type { Match } from "./match.ts";
import { checkSeed, createRandom } from "./random.ts";

/** A purpose of its own keeps a bot's draws apart from the match's, even on the same seed. */
export function botRandom(seed: number): Random {
  return createRandom(checkSeed(seed), "bot");
}

function isSetupOf(game: GameOf<unknown, unknown>, setup: unknown): boolean {
  return !(orRefusal(() => game.parseSetup(setup)) instanceof GameError);
}

export function seededBot<View>(
  game: GameOf<unknown, View>,
  name: string,
  seed: number,
): Bot<View> {
  if (typeof name !== "string" || !Object.hasOwn(game.bots, name)) {
    throw coreError("bot-unknown", { name: quote(name), known: Object.keys(game.bots).join(", ") });
  }

  const bot = game.bots[name](botRandom(seed));
  let hasPlayed = false;
  return (view) => {
    const common = view as Partial<SeatView> | null | undefined;
    // Only its setup tells whose view it is, and reading that is too slow for every move.
    if (common?.seat === undefined || !(hasPlayed || isSetupOf(game, common.setup))) {
      throw coreError("bot-view-invalid", { value: quote(view) });
    }
    if (common.outcome) throw coreError("match-over");
    hasPlayed = true;
    return bot(view);
  };
}

/**
 * Lets one bot per seat play on. A match that goes nowhere is left without an outcome after
 * `maxMoves` more moves.
 */
export function playOut<View>(
  match: Match<unknown, View>,
  bots: readonly Bot<View>[],
  maxMoves: number,
): void {
  for (let played = 0; played < maxMoves && !match.outcome; played++) {
    const seat = match.toMove[0];
    match.play(bots[seat](match.view(seat)), seat);
  }
}
