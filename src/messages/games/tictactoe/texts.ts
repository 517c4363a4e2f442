import type { TictactoeChoices } from "../../../games/tictactoe/description.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import type { TictactoeView } from "../../../games/tictactoe/rules.ts";
import { MARKS } from "../../../games/tictactoe/rules.ts";
import { inEachLanguage } from "../../language.ts";
import { describeOpponent } from "../../players.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { tictactoeNarration } from "./narration.ts";
import { tictactoeErrors, tictactoeMessages } from "./play.ts";

const labTexts = {
  en: { labTopic: "A board in eighteen bits, and why the best bot cannot lose." },
  "pt-BR": { labTopic: "Um tabuleiro em dezoito bits, e por que o melhor robô nunca perde." },
};

export const tictactoeTexts = inEachLanguage(
  (language): GameTexts<TictactoeChoices, TictactoeSetup, TictactoeView> => {
    const text = tictactoeMessages[language];
    const narration = tictactoeNarration[language];
    return {
      ...labTexts[language],
      options: (chosen) => ({
        board: { label: text.board, values: text.boards },
        width: { label: text.custom.width },
        height: { label: text.custom.height },
        line: { label: text.custom.line },
        opponent: { label: text.opponent, values: text.opponents },
        starter: {
          label: text.starter,
          values: chosen.opponent === "person" ? text.startersOfTwo : text.starters,
        },
      }),
      describeCategory: ({ setup, opponent }) =>
        joinParts(
          `${setup.width}×${setup.height}`,
          describeOpponent(opponent, text.opponents, language),
          text.inALine(setup.line),
        ),
      describeMove: (move) => narration.marked(MARKS[move.seat], move.text),
      describeEnd: () => narration.drawn,
      portugueseErrors: tictactoeErrors,
    };
  },
);
