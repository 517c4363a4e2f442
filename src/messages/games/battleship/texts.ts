import type { BattleshipChoices } from "../../../games/battleship/description.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { inEachLanguage } from "../../language.ts";
import { describeOpponent } from "../../players.ts";
import { type GameTexts, joinParts } from "../gameTexts.ts";
import { battleshipNarration } from "./narration.ts";
import { battleshipErrors, battleshipMessages } from "./play.ts";
import { shotOf } from "./shots.ts";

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
  (language): GameTexts<BattleshipChoices, BattleshipSetup, BattleshipView> => {
    const { options: text, answers, shotCount } = battleshipMessages[language];
    const narration = battleshipNarration[language];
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
      describeMove(_, position) {
        const shot = shotOf(position);
        return shot ? `${shot.cell}, ${answers[shot.answer]}` : narration.placedFleet;
      },
      describeEnd: ({ shots }) => joinParts(narration.fleetSunk, shotCount(shots.length)),
      botNames: narration.bots,
      portugueseErrors: battleshipErrors,
    };
  },
);
