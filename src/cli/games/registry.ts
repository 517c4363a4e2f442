import type { Match } from "../../core/match.ts";
import type { GameId } from "../../games/registry.ts";
import { battleshipTerminal } from "./battleship/terminalGame.ts";
import { caperTerminal } from "./caper/terminalGame.ts";
import { snakeTerminal } from "./snake/terminalGame.ts";
import { snakeBattleTerminal } from "./snake-battle/terminalGame.ts";
import type { TerminalGame } from "./terminalGame.ts";
import { tictactoeTerminal } from "./tictactoe/terminalGame.ts";

/** In the order of the menu. */
export const terminalGames: Readonly<Record<GameId, TerminalGame>> = {
  tictactoe: tictactoeTerminal,
  snake: snakeTerminal,
  "snake-battle": snakeBattleTerminal,
  caper: caperTerminal,
  battleship: battleshipTerminal,
};

export const TERMINAL_GAME_IDS = Object.keys(terminalGames) as GameId[];

export function terminalGameOf({ game }: Match): TerminalGame {
  return terminalGames[game.id as GameId];
}
