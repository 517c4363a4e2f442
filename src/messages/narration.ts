/** A recorded match in words. It may be somebody else's, so nobody is "you". */

import { conditionsIn } from "../core/description.ts";
import type { Game, Seat } from "../core/game.ts";
import type { Match } from "../core/match.ts";
import { RESIGN } from "../core/notation.ts";
import { peopleAmong, playersOf, tellsItsPlayers } from "../core/players.ts";
import type { Position } from "../core/timeline.ts";
import { endedTry } from "../formats/dailyTry.ts";
import type { GameId } from "../games/registry.ts";
import { type GameTexts, joinParts } from "./games/gameTexts.ts";
import { gameTexts } from "./games/registry.ts";
import type { Language } from "./language.ts";
import { playerMessages } from "./players.ts";
import { replayMessages } from "./replay.ts";

const LONGEST_NAME = 24;

function textsOf({ game }: Match, language: Language): GameTexts {
  return gameTexts[game.id as GameId][language];
}

export function shortened(name: string, longest = LONGEST_NAME): string {
  const letters = [...name];
  return letters.length > longest ? `${letters.slice(0, longest - 1).join("")}…` : name;
}

/** A built-in bot among other players, such as "Admiral bot" for `best`. */
export function titleOfBot({ id }: Game, name: string, language: Language): string {
  return replayMessages[language].bot(gameTexts[id as GameId][language].botNames[name]);
}

/** By seat, as far as `meta` tells. That may come from anywhere, or be missing. */
export function namesOf(match: Match, language: Language): string[] {
  const text = replayMessages[language];
  const { person } = playerMessages[language];
  const players = playersOf(match);

  return players.map((player, seat) => {
    const given: unknown = Array.isArray(match.meta.players) && match.meta.players[seat];
    // The arena records a built-in bot by its name in the code.
    if (typeof given === "string" && match.meta.assisted && Object.hasOwn(match.game.bots, given)) {
      return titleOfBot(match.game, given, language);
    }
    if (typeof given === "string" && given.trim()) return shortened(given.trim());

    if (players.length > 1 && !tellsItsPlayers(match)) return person(seat + 1);
    // A puzzle makes its own replies. The bot in `meta` is only for playing on from the replay.
    if (player.kind === "bot" && endedTry(match)) return text.defence;
    if (player.kind === "bot") return titleOfBot(match.game, player.name, language);
    const hasNumber = player.kind === "person" && peopleAmong(players).length > 1;
    return hasNumber ? person(player.number) : text.player;
  });
}

/** Its setup and conditions. The opponent is left out, since the players are named apart. */
export function describeSetup(match: Match, language: Language): string {
  const conditions = conditionsIn(match.game, match.meta);
  return textsOf(match, language).describeCategory({
    setup: match.setup,
    opponent: null,
    conditions,
  });
}

/** A forfeit is recorded as a resignation, which the bot never chose. */
function hasForfeited({ meta }: Match, seat: Seat): boolean {
  return Array.isArray(meta.forfeited) && meta.forfeited.includes(seat);
}

/** A try at a daily puzzle may be closed by a resignation, which the player never chose. */
function describeTry(match: Match, language: Language): string | null {
  const ended = endedTry(match);
  return ended && replayMessages[language].daily[ended.isSolved ? "solved" : "unsolved"];
}

/** What led to `position`: the game's events, or else the moves, each with its player's name. */
export function describeMove(position: Position, match: Match, language: Language): string {
  const text = replayMessages[language];
  if (position.step === 0) return text.beginning;

  const closing = position.moves[0]?.text === RESIGN && describeTry(match, language);
  if (closing) return closing;

  const texts = textsOf(match, language);
  const events = texts.describeEvents?.(position.views[0]);
  if (events) return events;

  const names = texts.seatNames ?? namesOf(match, language);
  const parts = position.moves.map((move) => {
    const leaving = hasForfeited(match, move.seat) ? text.forfeit : text.resignation;
    const words = move.text === RESIGN ? leaving : texts.describeMove(move, position);
    return names.length > 1 ? `${names[move.seat]}: ${words}` : words;
  });
  return joinParts(...parts);
}

export function describeResult(match: Match, language: Language): string {
  const text = replayMessages[language];
  const { outcome, moves, seats } = match;
  if (!outcome) return text.unfinished;

  const ofTry = describeTry(match, language);
  if (ofTry) return ofTry;

  const { seatNames } = textsOf(match, language);
  const names = namesOf(match, language).map((name, seat) =>
    seatNames ? `${seatNames[seat]} (${name})` : name,
  );
  const { reason, ranks, winners } = outcome;
  if (reason === "resigned") {
    const seat = match.moverOf(moves.length - 1);
    return hasForfeited(match, seat) ? text.forfeited(names[seat]) : text.gaveUp(names[seat]);
  }

  if (ranks && seats.length > 2) {
    const bestFirst = [...seats].sort((one, other) => ranks[one] - ranks[other]);
    return joinParts(...bestFirst.map((seat) => `${ranks[seat]}. ${names[seat]}`));
  }
  if (seats.length > 1 && winners.length > 0) {
    return joinParts(...winners.map((seat) => playerMessages[language].won(names[seat])));
  }
  return textsOf(match, language).describeEnd?.(match.view(0)) ?? text.drawn;
}
