import { expose } from "comlink";
import type { Bot, Game } from "../../core/game.ts";
import { games, isGameId } from "../../games/registry.ts";
import { createBot } from "../../library.ts";

export interface BotOrder {
  readonly gameId: string;
  readonly name: string;
  readonly seed: number;
}

/** The same order gets the same bot, which so keeps what it has worked out from move to move. */
let hired: { readonly key: string; readonly bot: Bot<unknown> } | undefined;

function decide({ gameId, name, seed }: BotOrder, view: unknown): string {
  if (!isGameId(gameId)) throw new Error(`There is no game ${gameId}.`);

  const key = `${gameId} ${name} ${seed}`;
  const game: Game = games[gameId];
  if (hired?.key !== key) hired = { key, bot: createBot(game, name, seed) };
  return hired.bot(view);
}

const api = { decide };
export type BotsApi = typeof api;
expose(api);
