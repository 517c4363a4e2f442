/** Whose turn it is and how a match ended, for the page and the terminal. */

import { otherSeat, type Seat } from "../../../core/game.ts";
import { type Player, peopleAmong } from "../../../core/players.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import type { Language } from "../../language.ts";
import type { EndingWords } from "../../players.ts";
import { describeResignation, describeWait, describeWin, nameOfPlayer } from "../../players.ts";
import { tictactoeMessages } from "./play.ts";

export function nameOfSeat(players: readonly Player[], seat: Seat, language: Language): string {
  const player = players[seat];
  const needsNumber = player.kind === "person" && peopleAmong(players).length > 1;
  if (needsNumber) return tictactoeMessages[language].person(player.number, MARKS[seat]);
  return nameOfPlayer(players, seat, language);
}

export function describeTurn(
  { turn }: TictactoeView,
  players: readonly Player[],
  language: Language,
): string {
  const text = tictactoeMessages[language];
  if (players[turn].kind !== "person") return describeWait(players, turn, language);
  if (peopleAmong(players).length === 1) return text.yourTurn(MARKS[turn]);
  return text.turnOf(nameOfSeat(players, turn, language));
}

export function describeEnd(
  view: TictactoeView,
  players: readonly Player[],
  language: Language,
): EndingWords {
  const text = tictactoeMessages[language];
  const { names } = gridOf(view.setup);
  const winner = view.outcome?.winners[0];

  if (winner === undefined) {
    const hasBestBot = players.some((player) => player.kind === "bot" && player.name === "best");
    const detail = hasBestBot && names.length === 9 ? text.asGoodAsItGets : text.boardFull;
    return { mood: "draw", title: text.drawn, detail };
  }

  const [line] = view.winningLines;
  const detail = line
    ? text.lineFromTo(names[line[0]], names[line[line.length - 1]])
    : describeResignation(players, otherSeat(winner), language);

  if (peopleAmong(players).length === 1)
    return { ...describeWin(players, winner, language), detail };
  return { mood: "win", title: text.markWon(MARKS[winner]), detail };
}
