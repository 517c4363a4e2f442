/** What a replay says about this game. */
import type { Dictionary } from "../../language.ts";

const en = {
  ends: {
    edge: "Hit the fence",
    wall: "Hit a wall",
    self: "Bit itself",
    filled: "Filled the board",
  },
};

const pt: typeof en = {
  ends: {
    edge: "Bateu na cerca",
    wall: "Bateu no muro",
    self: "Mordeu o rabo",
    filled: "Encheu o tabuleiro",
  },
};

export const snakeNarration: Dictionary<typeof en> = { en, "pt-BR": pt };
