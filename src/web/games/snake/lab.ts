import example from "../../../../examples/snake.js?raw";
import { SIDES } from "../../../games/snake/description.ts";
import { snakeGuide } from "../../../messages/games/snake/botGuide.ts";
import type { LabGame } from "../../play/labGame.ts";

export const labGame: LabGame = {
  example,
  guide: snakeGuide,
  presets: () =>
    SIDES.flatMap((side) =>
      ["walls", "wrap", "maze"].map((mode) => ({ setups: [{ width: side, height: side, mode }] })),
    ),
};
