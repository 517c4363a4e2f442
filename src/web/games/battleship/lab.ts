import example from "../../../../examples/battleship.js?raw";
import { battleshipGuide } from "../../../messages/games/battleship/botGuide.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { LabGame } from "../../play/labGame.ts";

export const labGame: LabGame = {
  example,
  guide: battleshipGuide,
  presets: () =>
    ["solo", "duel"].flatMap((mode) =>
      [true, false].flatMap((touching) =>
        ["small", "classic"].map((fleet) => ({
          name: mode === "duel" ? inLanguage(battleshipGuide).duel : undefined,
          setups: [{ mode, fleet, touching }],
          isQuick: mode === "solo",
        })),
      ),
    ),
};
