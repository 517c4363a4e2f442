import { printable } from "../../core/errors.ts";
import type { Match } from "../../core/match.ts";
import type { Still } from "../../formats/reel.ts";
import type { GameId } from "../../games/registry.ts";
import { gameIntroductions } from "../../messages/games/introductions.ts";
import { replayMessages } from "../../messages/replay.ts";
import { namesOf } from "../../messages/seating.ts";
import type { Drawing } from "../screen/page.ts";
import { bold, paint } from "../screen/paint.ts";
import { language } from "../terminal.ts";
import { battleshipBoard } from "./battleship.ts";
import type { Look, TextBoard } from "./board.ts";
import { caperBoard } from "./caper.ts";
import { snakeBoard } from "./snake.ts";
import { tictactoeBoard } from "./tictactoe.ts";

export const boards: Readonly<Record<GameId, TextBoard>> = {
  tictactoe: tictactoeBoard,
  snake: snakeBoard,
  caper: caperBoard,
  battleship: battleshipBoard,
};

export function boardOf({ game }: Match): TextBoard {
  return boards[game.id as GameId];
}

export function titleOf(match: Match): string {
  const { title } = gameIntroductions[language][match.game.id as GameId];
  return `${bold(title)}  ${paint("grey", boardOf(match).describeSetup(match))}`;
}

/** By seat. A recording may hold any name, so they are made safe to print. */
export function playersOf(match: Match): string[] {
  return namesOf(match, replayMessages[language]).map(printable);
}

export function drawStill({ views }: Still, match: Match, look: Look): Drawing {
  const board = boardOf(match);
  if (views.length > 1 && board.drawForOnlookers) {
    return board.drawForOnlookers(views, playersOf(match));
  }
  return board.draw(views[0], look);
}
