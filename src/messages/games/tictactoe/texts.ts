import type { TictactoeChoices } from "../../../games/tictactoe/description.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { inEachLanguage } from "../../language.ts";
import { describeOpponent } from "../../players.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { tictactoeErrors, tictactoeMessages } from "./play.ts";

export const tictactoeTexts = inEachLanguage(
  (language): GameTexts<TictactoeChoices, TictactoeSetup, TictactoeView> => {
    const text = tictactoeMessages[language];
    const { person: _, ...botNames } = text.opponents;
    return {
      labTopic: text.labTopic,
      botNames,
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
      describeMove: (move) => text.replay.marked(MARKS[move.seat], move.text),
      describeEnd: () => text.replay.drawn,
      describeLoss({ seat, setup, outcome }, names) {
        const winner = outcome?.winners[0] ?? seat;
        return winner === seat ? "" : text.replay.lostTo(names[winner], setup.line);
      },
      portugueseErrors: tictactoeErrors,
    };
  },
);
