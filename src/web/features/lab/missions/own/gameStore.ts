import { keptGameMessages } from "../../../../../messages/lab/ownGames.ts";
import { isSameAuthor } from "../../../../play/author.ts";
import { Shelf } from "../../bot/kept/shelf.ts";
import { claimUnnamedWork } from "../progress.ts";

/** Pupils' own games. Each has the shape of a kept bot, and `null` code is the finished game. */
export const gameStore = new Shelf({
  prefix: "lab:games:",
  openPrefix: "lab:open-game:",
  linkWord: "game",
  texts: keptGameMessages,
});

/** Gives to `author` the missions and the games that were made here under no name. */
export function claimUnnamed(author: string): void {
  if (isSameAuthor(author, "")) return;

  claimUnnamedWork(author);
  for (const game of gameStore.members.values()) {
    if (game.author === "") gameStore.rename(game, game.name, author);
  }
}
