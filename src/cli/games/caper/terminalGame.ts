import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { drawFlight, framesOf } from "./flight.ts";
import { CaperInput } from "./input.ts";
import { levelTitle, shippedLevelOf, shippedLevels } from "./levels.ts";

const REST_MS = 700;

export const caperTerminal: TerminalGame<CaperSetup, CaperView> = {
  draw: drawFlight,
  frames: framesOf,
  restMs: () => REST_MS,
  describeSetup({ setup }) {
    const level = shippedLevelOf(setup);
    return level ? levelTitle(level) : "";
  },
  createInput: () => new CaperInput(),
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
