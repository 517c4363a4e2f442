/** The choices that a plan starts with. */
import type { Plan } from "../../../../formats/tournament.ts";
import { type GameId, games } from "../../../../games/registry.ts";

export function firstPlan(): Plan {
  const [game] = Object.keys(games) as GameId[];
  const setup = games[game].parseSetup({});
  return { game, setup, seed: 1, rounds: 10, knockout: 8, deniesBuiltIns: true, entries: [] };
}
