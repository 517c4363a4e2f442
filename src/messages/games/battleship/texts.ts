import type { BattleshipChoices } from "../../../games/battleship/description.ts";
import { inEachLanguage } from "../../language.ts";
import type { GameTexts } from "../gameTexts.ts";
import { battleshipMessages } from "./play.ts";

export const battleshipTexts = inEachLanguage((language): GameTexts<BattleshipChoices> => {
  const text = battleshipMessages[language].options;
  return {
    options: () => ({
      opponent: { label: text.opponent, values: text.opponents },
      fleet: { label: text.fleet, values: text.fleets },
      touching: { label: text.touching },
      extraShot: { label: text.extraShotInDuels },
    }),
  };
});
