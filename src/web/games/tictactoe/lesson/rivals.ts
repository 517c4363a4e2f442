import type { Seat } from "../../../../core/game.ts";
import { bestCells, mediumCells } from "../../../../games/tictactoe/bots.ts";
import { boardOf, type Counter, createCounter, openCells } from "./positions.ts";

/** For each bot, the cells among which it picks at random. */
export const RIVALS = { best: bestCells, medium: mediumCells };
export type Rival = keyof typeof RIVALS;

/** Counts the games that any player could have with a bot, whatever it picks at random. */
export function counterAgainst(rival: Rival, player: Seat): Counter {
  return createCounter((state) =>
    state.turn === player ? openCells(state) : RIVALS[rival](boardOf(state)),
  );
}
