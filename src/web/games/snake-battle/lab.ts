import example from "../../../../examples/snake-battle.js?raw";
import { snakeBattleGuide } from "../../../messages/games/snake-battle/botGuide.ts";
import type { LabGame } from "../../play/labGame.ts";

export const labGame: LabGame = {
  example,
  guide: snakeBattleGuide,
  presets: () =>
    [7, 11].flatMap((side) =>
      [2, 4].flatMap((players) =>
        ["walls", "wrap"].map((mode) => ({
          setups: [{ width: side, height: side, players, mode }],
          isBestSlow: true,
        })),
      ),
    ),
};
