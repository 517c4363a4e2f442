import type { CaperChoices } from "../../../games/caper/description.ts";
import { inEachLanguage } from "../../language.ts";
import type { GameTexts } from "../gameTexts.ts";
import { caperMessages } from "./play.ts";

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

export const caperTexts = inEachLanguage((language): GameTexts<CaperChoices> => {
  const text = caperMessages[language];
  return {
    ...labTexts[language],
    options: () => ({ power: { label: text.powerByKeys, values: text.powerChoices } }),
    describeCategory: () => "",
  };
});
