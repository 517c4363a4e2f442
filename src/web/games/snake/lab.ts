import example from "../../../../examples/snake.js?raw";
import { SIDES } from "../../../games/snake/description.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { snakeGuide } from "../../../messages/games/snake/botGuide.ts";
import { lawnIn } from "../../kit/garden/layout.ts";
import { itsValue } from "../../play/labCells.ts";
import type { LabGame } from "../../play/labGame.ts";

export const labGame: LabGame = {
  example,
  guide: snakeGuide,
  presets: () =>
    SIDES.flatMap((side) =>
      ["walls", "wrap", "maze"].map((mode) => ({ setups: [{ width: side, height: side, mode }] })),
    ),
  grids: ({ setup }: SnakeView) => [
    {
      selector: ".garden-board",
      boxIn: (width) => lawnIn(setup, width),
      values: {
        "body.*": itsValue,
        apple: itsValue,
        "walls.*": itsValue,
        vacated: itsValue,
        "crash.cell": itsValue,
      },
    },
  ],
  loadMissions: async () => (await import("./missions/courses.ts")).courses,
};
