import type { CaperChoices } from "../../../games/caper/description.ts";
import { inEachLanguage } from "../../language.ts";
import type { GameTexts } from "../gameTexts.ts";
import { caperMessages } from "./play.ts";

export const caperTexts = inEachLanguage((language): GameTexts<CaperChoices> => {
  const text = caperMessages[language];
  return {
    options: () => ({ power: { label: text.powerByKeys, values: text.powerChoices } }),
    describeCategory: () => "",
  };
});
