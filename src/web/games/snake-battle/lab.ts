import example from "../../../../examples/snake-battle.js?raw";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import { snakeBattleGuide } from "../../../messages/games/snake-battle/botGuide.ts";
import { lawnIn } from "../../kit/garden/layout.ts";
import { itsValue } from "../../play/labCells.ts";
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
  classSetup: () => ({ width: 11, height: 11, players: 4, mode: "walls" }),
  grids: ({ setup }: SnakeBattleView) => [
    {
      selector: ".garden-board",
      boxIn: (width) => lawnIn(setup, width),
      values: {
        "snakes.*.body.*": itsValue,
        "snakes.*.vacated": itsValue,
        "snakes.*.exit.body.*": itsValue,
        "apples.*": itsValue,
      },
    },
  ],
  loadMissions: async () => [(await import("./missions/course.ts")).battleCourse],
};
