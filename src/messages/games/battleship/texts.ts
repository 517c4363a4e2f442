import type { BattleshipChoices } from "../../../games/battleship/description.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import { inEachLanguage } from "../../language.ts";
import { describeOpponent } from "../../players.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { battleshipMessages } from "./play.ts";

const labTexts = {
  en: {
    labTopic: "The sea as a matrix, and a heat map made by counting.",
    scoreTitle: "Shots to win",
  },
  "pt-BR": {
    labTopic: "O mar como matriz, e um mapa de calor que nasce de contar.",
    scoreTitle: "Tiros até vencer",
  },
};

export const battleshipTexts = inEachLanguage(
  (language): GameTexts<BattleshipChoices, BattleshipSetup> => {
    const text = battleshipMessages[language].options;
    return {
      ...labTexts[language],
      options: () => ({
        opponent: { label: text.opponent, values: text.opponents },
        fleet: { label: text.fleet, values: text.fleets },
        touching: { label: text.touching },
        extraShot: { label: text.extraShotInDuels },
      }),
      describeCategory: ({ setup, opponent }) =>
        joinParts(
          setup.mode === "solo"
            ? text.opponents.solo
            : describeOpponent(opponent, text.opponents, language),
          text.fleets[setup.fleet],
          !setup.touching && text.apart,
          setup.mode === "duel" && setup.extraShot && text.extraShot,
        ),
    };
  },
);
