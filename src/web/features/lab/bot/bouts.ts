/** The lab's matches are those of `recreio arena GAME bot.js BUILT-IN…`, the player's bot first. */
import { type Fixture, isDuel, schedule, seatOf } from "../../../../arena/schedule.ts";
import type { Game } from "../../../../core/game.ts";

/** The player's bot, among the entrants. */
export const OWN = 0;

export const BUILT_IN = ["random", "easy", "medium", "best"] as const;
export type BuiltIn = (typeof BUILT_IN)[number];

export interface Bout {
  readonly setup: unknown;
  readonly fixture: Fixture;
}

export interface Rival {
  readonly name: BuiltIn;
  readonly entrant: number;
}

/** From the weakest to the strongest. */
export function rivalsIn(game: Game): Rival[] {
  const names = BUILT_IN.filter((name) => Object.hasOwn(game.bots, name));
  return names.map((name, index) => ({ name, entrant: index + 1 }));
}

/** Matches take the setups in turn. Duels between built-in bots are left out. */
export function boutsOf(
  game: Game,
  setups: readonly unknown[],
  games: number,
  seed: number,
): Bout[] {
  const contest = { game, setup: setups[0], games, seed };
  return schedule(contest, 1 + rivalsIn(game).length)
    .filter((fixture) => !isDuel(contest) || seatOf(fixture, OWN) !== null)
    .map((fixture) => ({ fixture, setup: setups[(fixture.number - 1) % setups.length] }));
}
