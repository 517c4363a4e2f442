import type { Direction } from "../../../core/grid.ts";
import type { Match } from "../../../core/match.ts";
import type { SnakeSetup } from "../../../games/snake/board.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { speedOf, stepsPerSecond } from "../../../games/snake/speeds.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import type { Input } from "../../input/input.ts";
import { Steering } from "../../input/steering.ts";
import { APPLE, CRASH, emptyCells, fenced } from "../../screen/garden.ts";
import type { Drawing } from "../../screen/page.ts";
import { bold, inverse, paint } from "../../screen/paint.ts";
import { language } from "../../terminal.ts";
import type { TerminalGame } from "../terminalGame.ts";

const ONLY_SEAT = 0;
const HEADS: Readonly<Record<Direction, string>> = { U: "/\\", R: ":>", D: "\\/", L: "<:" };

const text = snakeMessages[language];
const { keys } = terminalMessages[language];
const { paused } = frameMessages[language];

export const snakeTerminal: TerminalGame<SnakeSetup, SnakeView> = {
  isRealTime: true,
  draw: drawGarden,
  restMs: stepMs,
  createInput,
};

function createInput(match: Match<SnakeSetup, SnakeView>): Input<SnakeView> {
  const steering = new Steering([ONLY_SEAT]);

  return {
    press: (key, view) => void steering.press(key, new Map([[ONLY_SEAT, view.direction]])),
    waitMs: (view) => (steering.isMoving ? stepMs(view, match) : null),
    step: (view) => steering.take(ONLY_SEAT, view.direction),
    pause: () => steering.pause(),
    draw: drawGarden,
    status: (view) => statusOf(view, steering.isMoving),
    keys: ({ steps }) => [
      [steering.keysOf(ONLY_SEAT), keys.turn],
      [keys.space, !steering.isMoving && steps > 0 ? keys.resume : keys.pause],
    ],
  };
}

function stepMs({ score }: SnakeView, match: Match<SnakeSetup, SnakeView>): number {
  return 1000 / stepsPerSecond(speedOf(match), score);
}

function statusOf({ outcome, crash, score, steps }: SnakeView, isMoving: boolean): string {
  if (outcome) return `${crash ? `${text.crashes[crash.into]}.` : text.filled} ${text.ate(score)}`;
  if (isMoving) return text.eatApples;
  return steps === 0 ? text.toStart.keyboard : `${paused}. ${text.takeYourTime}`;
}

function cellsOf({ setup, body, walls, apples, direction, crash }: SnakeView): string[] {
  const cells = emptyCells(setup);
  // Stripes show which way a coiled snake runs. They are counted from the head, and move with it.
  const stripes = [paint("green", "██"), paint("green", "▓▓")];

  for (const cell of walls) cells[cell] = paint("grey", "##");
  for (const [part, cell] of body.entries()) cells[cell] = stripes[part % 2];
  for (const cell of apples) cells[cell] = APPLE;
  cells[body[0]] = crash ? CRASH : inverse(paint("green", HEADS[direction]));
  return cells;
}

function drawGarden(view: SnakeView): Drawing {
  return {
    board: fenced(cellsOf(view), view.setup),
    notes: ["", `${text.apples}: ${bold(String(view.score).padEnd(4))}`],
  };
}
