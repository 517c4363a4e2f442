import type { CaperChoices } from "../../../games/caper/description.ts";
import { parseLeap } from "../../../games/caper/notation.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { usualBotNames } from "../../botNames.ts";
import { inEachLanguage } from "../../language.ts";
import type { GameTexts } from "../gameTexts.ts";
import { caperErrors, caperMessages } from "./play.ts";

export const caperTexts = inEachLanguage(
  (language): GameTexts<CaperChoices, CaperSetup, CaperView> => {
    const text = caperMessages[language];
    return {
      labTopic: text.labTopic,
      botNames: usualBotNames[language],
      scoreTitle: text.scoreTitle,
      options: () => ({ power: { label: text.powerByKeys, values: text.powerChoices } }),
      describeCategory: () => "",
      describeMove(move) {
        const { angle, power } = parseLeap(move.text);
        return text.leapt(angle, power);
      },
      describeEnd: ({ flight, leaps }) =>
        `${text.replayEnds[flight.ending]} · ${text.leapCount(leaps)}`,
      portugueseErrors: caperErrors,
    };
  },
);
