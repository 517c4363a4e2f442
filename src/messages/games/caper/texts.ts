import type { CaperChoices } from "../../../games/caper/description.ts";
import { parseLeap } from "../../../games/caper/notation.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { inEachLanguage } from "../../language.ts";
import type { GameTexts } from "../gameTexts.ts";
import { caperNarration } from "./narration.ts";
import { caperErrors, caperMessages } from "./play.ts";

const labTexts = {
  en: {
    labTopic: "A level made of numbers, and a solver that tries every leap.",
    scoreTitle: "Leaps to win",
  },
  "pt-BR": {
    labTopic: "Uma fase feita de números, e um solucionador que tenta cada salto.",
    scoreTitle: "Saltos até vencer",
  },
};

export const caperTexts = inEachLanguage(
  (language): GameTexts<CaperChoices, CaperSetup, CaperView> => {
    const text = caperMessages[language];
    const narration = caperNarration[language];
    return {
      ...labTexts[language],
      options: () => ({ power: { label: text.powerByKeys, values: text.powerChoices } }),
      describeCategory: () => "",
      describeMove(move) {
        const { angle, power } = parseLeap(move.text);
        return narration.leapt(angle, power);
      },
      describeEnd: ({ flight, leaps }) =>
        `${narration.ends[flight.ending]} · ${text.leapCount(leaps)}`,
      portugueseErrors: caperErrors,
    };
  },
);
