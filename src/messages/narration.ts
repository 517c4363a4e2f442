/** A match in words, for onlookers in the page or the terminal. */
import { otherSeat } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import { RESIGN } from "../core/notation.ts";
import type { Played, Position } from "../core/timeline.ts";
import type { BattleshipView } from "../games/battleship/view.ts";
import { parseLeap } from "../games/caper/notation.ts";
import type { CaperView } from "../games/caper/rules.ts";
import type { GameId } from "../games/registry.ts";
import type { SnakeView } from "../games/snake/rules.ts";
import { MARKS } from "../games/tictactoe/rules.ts";
import { battleshipMessages } from "./games/battleship/play.ts";
import { shotOf } from "./games/battleship/shots.ts";
import { caperMessages } from "./games/caper/play.ts";
import { snakeMessages } from "./games/snake/play.ts";
import type { Language } from "./language.ts";
import { replayMessages } from "./replay.ts";
import { namesOf } from "./seating.ts";

interface Narrator<View = unknown> {
  /** A move in a few words. It is never asked about a resignation. */
  move(move: Played, position: Position<View>, language: Language): string;
  /** How a game for one ended, short of resigning. */
  soloEnd?(view: View, language: Language): string;
}

const tictactoe: Narrator = {
  move: ({ text, seat }, _, language) => replayMessages[language].marked(MARKS[seat], text),
};

const snake: Narrator<SnakeView> = {
  move(_, { views: [view] }, language) {
    const text = snakeMessages[language];
    if (view.crash) return replayMessages[language].snakeEnds[view.crash.into];
    return text.turned(text.directions[view.direction]);
  },
  soloEnd({ crash, score }, language) {
    const how = replayMessages[language].snakeEnds[crash?.into ?? "filled"];
    return `${how} · ${snakeMessages[language].score(score)}`;
  },
};

const caper: Narrator<CaperView> = {
  move({ text }, _, language) {
    const { angle, power } = parseLeap(text);
    return replayMessages[language].leapt(angle, power);
  },
  soloEnd({ flight, leaps }, language) {
    const how = replayMessages[language].caperEnds[flight.ending];
    return `${how} · ${caperMessages[language].leapCount(leaps)}`;
  },
};

const battleship: Narrator<BattleshipView> = {
  move(_, position, language) {
    const shot = shotOf(position);
    if (!shot) return replayMessages[language].placedFleet;
    return `${shot.cell}, ${battleshipMessages[language].answers[shot.answer]}`;
  },
  soloEnd({ shots }, language) {
    const count = battleshipMessages[language].shotCount(shots.length);
    return `${replayMessages[language].fleetSunk} · ${count}`;
  },
};

const narrators: Readonly<Record<GameId, Narrator>> = { tictactoe, snake, caper, battleship };

/** The move that led to `position`, and in a game for two whose it was. */
export function describeMove(position: Position, match: Match, language: Language): string {
  const text = replayMessages[language];
  const { move } = position;
  if (!move) return text.beginning;

  const names = namesOf(match, text);
  const narrator = narrators[match.game.id as GameId];
  const words = move.text === RESIGN ? text.resignation : narrator.move(move, position, language);
  return names.length > 1 ? `${names[move.seat]}: ${words}` : words;
}

export function describeResult(match: Match, language: Language): string {
  const text = replayMessages[language];
  const { outcome } = match;
  if (!outcome) return text.unfinished;

  const names = namesOf(match, text);
  const [winner] = outcome.winners;
  if (outcome.reason === "resigned") {
    return text.gaveUp(names[winner === undefined ? 0 : otherSeat(winner)]);
  }

  const { soloEnd } = narrators[match.game.id as GameId];
  if (names.length === 1 && soloEnd) return soloEnd(match.view(0), language);
  return winner === undefined ? text.drawn : text.won(names[winner]);
}
