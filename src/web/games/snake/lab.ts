import example from "../../../../examples/snake.js?raw";
import { SIDES } from "../../../games/snake/description.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { snakeGuide } from "../../../messages/games/snake/botGuide.ts";
import { lawnIn } from "../../kit/garden/layout.ts";
import { itsValue } from "../../play/labCells.ts";
import type { LabGame } from "../../play/labGame.ts";

const ONE_APPLE = SIDES.flatMap((side) =>
  ["walls", "wrap", "maze"].map((mode) => ({ width: side, height: side, mode })),
);
const SEVERAL_APPLES = [
  { width: 10, height: 10, mode: "walls", apples: 3 },
  { width: 20, height: 20, mode: "walls", apples: 5 },
  { width: 20, height: 20, mode: "maze", apples: 5 },
];

export const labGame: LabGame = {
  example,
  guide: snakeGuide,
  presets: () => [...ONE_APPLE, ...SEVERAL_APPLES].map((setup) => ({ setups: [setup] })),
  grids: ({ setup }: SnakeView) => [
    {
      selector: ".garden-board",
      boxIn: (width) => lawnIn(setup, width),
      values: {
        "body.*": itsValue,
        apple: itsValue,
        "apples.*": itsValue,
        "walls.*": itsValue,
        vacated: itsValue,
        "crash.cell": itsValue,
      },
    },
  ],
  loadMissions: async () => (await import("./missions/courses.ts")).courses,
};
