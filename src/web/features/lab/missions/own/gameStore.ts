import { keptGameMessages } from "../../../../../messages/lab/ownGames.ts";
import { Shelf } from "../../bot/kept/shelf.ts";

/** Pupils' own games. Each has the shape of a kept bot, and `null` code is the finished game. */
export const gameStore = new Shelf({
  prefix: "lab:games:",
  openPrefix: "lab:open-game:",
  linkWord: "game",
  texts: keptGameMessages,
});
