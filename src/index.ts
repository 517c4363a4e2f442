export { GameError } from "./core/errors.ts";
export type { Bot, Game, Outcome, Seat } from "./core/game.ts";
export type { Match } from "./core/match.ts";
export { loadMatch } from "./formats/loadMatch.ts";
export { tictactoe } from "./games/tictactoe/game.ts";
export type { TictactoeSetup } from "./games/tictactoe/grid.ts";
export type { TictactoeView } from "./games/tictactoe/rules.ts";
export { createBot, startMatch } from "./library.ts";
