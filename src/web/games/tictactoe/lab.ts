import example from "../../../../examples/tictactoe.js?raw";
import { PRESETS } from "../../../games/tictactoe/description.ts";
import { tictactoeGuide } from "../../../messages/games/tictactoe/botGuide.ts";
import { itsIndex, itsValue } from "../../play/labCells.ts";
import type { LabGame } from "../../play/labGame.ts";

export const labGame: LabGame = {
  example,
  guide: tictactoeGuide,
  presets: () =>
    Object.values(PRESETS).map((setup) => ({
      setups: [setup],
      isQuick: setup === PRESETS.classic,
    })),
  grids: () => [
    {
      selector: ".cell-grid",
      values: {
        "cells.*": itsIndex,
        "legal.*": itsValue,
        last: itsValue,
        "winningLines.*.*": itsValue,
      },
    },
  ],
  loadMissions: async () => [(await import("./missions/course.ts")).course],
};
