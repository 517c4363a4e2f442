import type { SnakeSetup } from "../../../games/snake/board.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { speedOf, stepsPerSecond } from "../../../games/snake/speeds.ts";
import type { TerminalGame } from "../terminalGame.ts";
import { drawGarden } from "./garden.ts";
import { SnakeInput } from "./input.ts";

export const snakeTerminal: TerminalGame<SnakeSetup, SnakeView> = {
  isRealTime: true,
  draw: drawGarden,
  restMs: (view, match) => 1000 / stepsPerSecond(speedOf(match), view.score),
  createInput: (match) => new SnakeInput(speedOf(match)),
};
