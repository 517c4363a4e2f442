import type { CaperSetup, CaperView } from "../../games/caper/rules.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { CaperHand } from "../hands/caper.ts";
import { levelTitle, shippedLevelOf, shippedLevels } from "../levels.ts";
import { language } from "../terminal.ts";
import { drawFlight, framesOf } from "./art/flight.ts";
import type { TextBoard } from "./board.ts";

const REST_MS = 700;

export const caperBoard: TextBoard<CaperSetup, CaperView> = {
  draw: drawFlight,
  frames: framesOf,
  restMs: () => REST_MS,
  describeSetup({ setup }) {
    const level = shippedLevelOf(setup);
    return level ? levelTitle(level) : "";
  },
  createHand: () => new CaperHand(),
  questions: () => [
    {
      message: terminalMessages[language].menu.level,
      choices: shippedLevels().map((level) => ({
        label: levelTitle(level),
        flags: { map: level.name },
      })),
    },
  ],
};
