import type { SnakeSetup } from "../../../games/snake/board.ts";
import { SIDES } from "../../../games/snake/description.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { NORMAL_SPEED, speedOf, stepsPerSecond } from "../../../games/snake/speeds.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { question, settings } from "../../play/questions.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { drawGarden } from "./garden.ts";
import { SnakeInput } from "./input.ts";

/** The title, and the fence above and below. */
const ROWS_AROUND = 3;

const { options } = snakeMessages[language];

export const snakeTerminal: TerminalGame<SnakeSetup, SnakeView> = {
  isRealTime: true,
  draw: drawGarden,
  restMs: (view, match) => 1000 / stepsPerSecond(speedOf(match), view.score),
  describeSetup(match) {
    const { width, height, mode } = match.setup;
    return `${width}×${height} · ${options.modes[mode]} · ${options.speeds[speedOf(match)]}`;
  },
  createInput: (match) => new SnakeInput(speedOf(match)),
  questions: () => [
    question(options.mode, options.modes, "walls", (mode) => settings({ mode })),
    {
      message: options.side,
      usual: SIDES.indexOf(20),
      choices: SIDES.map((side) => ({
        label: `${side}×${side}`,
        hint: terminalMessages[language].menu.needsRows(side + ROWS_AROUND),
        flags: settings({ width: side, height: side }),
      })),
    },
    question(options.speed, options.speeds, String(NORMAL_SPEED), (speed) => ({ speed })),
  ],
};
