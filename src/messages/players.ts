/** The players of a match under way, in words. One person at this device is "you". */

import type { Seat } from "../core/game.ts";
import { type Player, peopleAmong } from "../core/players.ts";
import type { Dictionary, Language } from "./language.ts";

/** How a match ended, in words. */
export interface EndingWords {
  readonly mood: "win" | "loss" | "draw";
  readonly title: string;
  /** What happened, in a sentence. */
  readonly detail: string;
}

const en = {
  you: "You",
  person: (number: number): string => `Player ${number}`,
  bot: "Bot",
  writtenBot: "Your bot",
  friend: "Friend",
  againstAFriend: "Against a friend",
  /** At the start of a sentence. */
  subjects: { bot: "The bot", friend: "Your friend" },

  thinking: (name: string): string => `${name} is thinking…`,
  turnOf: (name: string): string => `${name}'s turn.`,
  youWon: "You won!",
  won: (name: string): string => `${name} won`,
  gaveUp: (name: string): string => `${name} gave up.`,
};

const pt: typeof en = {
  you: "Você",
  person: (number) => `Jogador ${number}`,
  bot: "Robô",
  writtenBot: "Seu robô",
  friend: "Amigo",
  againstAFriend: "Contra um amigo",
  subjects: { bot: "O robô", friend: "Seu amigo" },

  thinking: (name) => `${name} está pensando…`,
  turnOf: (name) => `${name} joga agora.`,
  youWon: "Você venceu!",
  won: (name) => `${name} venceu`,
  gaveUp: (name) => `${name} desistiu.`,
};

export const playerMessages: Dictionary<typeof en> = { en, "pt-BR": pt };

/** A short name, for a scoreboard. */
export function nameOfPlayer(players: readonly Player[], seat: Seat, language: Language): string {
  const text = playerMessages[language];
  const player = players[seat];
  if (player.kind === "friend") return player.name || text.friend;
  if (player.kind === "writtenBot") return player.name ?? text.writtenBot;
  if (player.kind !== "person") return text[player.kind];
  return peopleAmong(players).length > 1 ? text.person(player.number) : text.you;
}

/** A category's opponent. `names` has the game's own words for its bots and for `person`. */
export function describeOpponent(
  opponent: string | null,
  names: Readonly<Record<string, string>>,
  language: Language,
): string | null {
  if (opponent === "friend") return playerMessages[language].againstAFriend;
  return opponent && names[opponent];
}

/** A name that can start a sentence. */
export function subjectOf(players: readonly Player[], seat: Seat, language: Language): string {
  const player = players[seat];
  const hasOwnName = player.kind === "person" || (player.kind === "friend" && player.name !== "");
  if (hasOwnName || player.kind === "writtenBot") return nameOfPlayer(players, seat, language);
  return playerMessages[language].subjects[player.kind];
}

/** Says that the player must wait for this seat. */
export function describeWait(players: readonly Player[], seat: Seat, language: Language): string {
  const text = playerMessages[language];
  const name = subjectOf(players, seat, language);
  const { kind } = players[seat];
  return kind === "bot" || kind === "writtenBot" ? text.thinking(name) : text.turnOf(name);
}

export function describeWin(
  players: readonly Player[],
  winner: Seat,
  language: Language,
): Omit<EndingWords, "detail"> {
  const text = playerMessages[language];
  const title = text.won(subjectOf(players, winner, language));
  if (players[winner].kind !== "person") return { mood: "loss", title };
  return { mood: "win", title: peopleAmong(players).length > 1 ? `${title}!` : text.youWon };
}

export function describeResignation(
  players: readonly Player[],
  seat: Seat,
  language: Language,
): string {
  return playerMessages[language].gaveUp(subjectOf(players, seat, language));
}
