import { printable } from "../../core/errors.ts";
import type { Match } from "../../core/match.ts";
import type { Position } from "../../core/timeline.ts";
import type { GameId } from "../../games/registry.ts";
import { gameIntroductions } from "../../messages/games/introductions.ts";
import { replayMessages } from "../../messages/replay.ts";
import { namesOf } from "../../messages/seating.ts";
import type { Drawing } from "../screen/page.ts";
import { bold, paint } from "../screen/paint.ts";
import { language } from "../terminal.ts";
import { battleshipTerminal } from "./battleship/terminalGame.ts";
import { caperTerminal } from "./caper/terminalGame.ts";
import { snakeTerminal } from "./snake/terminalGame.ts";
import type { DrawOptions, TerminalGame } from "./terminalGame.ts";
import { tictactoeTerminal } from "./tictactoe/terminalGame.ts";

export const terminalGames: Readonly<Record<GameId, TerminalGame>> = {
  tictactoe: tictactoeTerminal,
  snake: snakeTerminal,
  caper: caperTerminal,
  battleship: battleshipTerminal,
};

export function terminalGameOf({ game }: Match): TerminalGame {
  return terminalGames[game.id as GameId];
}

export function titleOf(match: Match): string {
  const { title } = gameIntroductions[language][match.game.id as GameId];
  return `${bold(title)}  ${paint("grey", terminalGameOf(match).describeSetup(match))}`;
}

/** By seat. A recording may hold any name, so they are made safe to print. */
export function playersOf(match: Match): string[] {
  return namesOf(match, replayMessages[language]).map(printable);
}

export function drawPosition({ views }: Position, match: Match, look: DrawOptions): Drawing {
  const board = terminalGameOf(match);
  if (views.length > 1 && board.drawForOnlookers) {
    return board.drawForOnlookers(views, playersOf(match));
  }
  return board.draw(views[0], look);
}
