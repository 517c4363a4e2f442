/** What a replay says about this game. */
import type { Dictionary } from "../../language.ts";

const en = {
  marked: (mark: string, cell: string): string => `${mark} on ${cell}`,
  drawn: "A draw",
};

const pt: typeof en = {
  marked: (mark, cell) => `${mark} em ${cell}`,
  drawn: "Deu velha",
};

export const tictactoeNarration: Dictionary<typeof en> = { en, "pt-BR": pt };
