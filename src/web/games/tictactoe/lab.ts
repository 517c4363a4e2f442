import example from "../../../../examples/tictactoe.js?raw";
import { PRESETS } from "../../../games/tictactoe/description.ts";
import { tictactoeGuide } from "../../../messages/games/tictactoe/botGuide.ts";
import type { LabGame } from "../../play/labGame.ts";

export const labGame: LabGame = {
  example,
  guide: tictactoeGuide,
  presets: () =>
    Object.values(PRESETS).map((setup) => ({
      setups: [setup],
      isQuick: setup === PRESETS.classic,
    })),
};
