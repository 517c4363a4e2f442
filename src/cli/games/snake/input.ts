import type { Direction } from "../../../core/grid.ts";
import { TurnQueue } from "../../../core/turnQueue.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { type Speed, stepsPerSecond } from "../../../games/snake/speeds.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import { ARROWS, type Input, isConfirmation, withNumberPad } from "../../input/input.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import { drawGarden } from "./garden.ts";

const DIRECTIONS: ReadonlyMap<Key, Direction> = new Map([
  ["up", "U"],
  ["left", "L"],
  ["down", "D"],
  ["right", "R"],
  ["w", "U"],
  ["a", "L"],
  ["s", "D"],
  ["d", "R"],
]);

const text = snakeMessages[language];
const { keys } = terminalMessages[language];

export class SnakeInput implements Input<SnakeView> {
  readonly #speed: Speed;
  readonly #turns = new TurnQueue();
  #isMoving = false;

  constructor(speed: Speed) {
    this.#speed = speed;
  }

  press(key: Key, view: SnakeView): undefined {
    const direction = DIRECTIONS.get(withNumberPad(key));
    if (direction) {
      this.#turns.add(direction, view.direction);
      this.#isMoving = true;
    } else if (isConfirmation(key) || key === "p" || key === "escape") {
      if (this.#isMoving) this.pause();
      else this.#isMoving = true;
    }
  }

  waitMs({ score }: SnakeView): number | null {
    return this.#isMoving ? 1000 / stepsPerSecond(this.#speed, score) : null;
  }

  step({ direction }: SnakeView): string {
    return this.#turns.take(direction);
  }

  pause(): void {
    this.#isMoving = false;
    this.#turns.clear();
  }

  draw(view: SnakeView): Drawing {
    return drawGarden(view);
  }

  status({ outcome, crash, score, steps }: SnakeView): string {
    if (outcome)
      return `${crash ? `${text.crashes[crash.into]}.` : text.filled} ${text.ate(score)}`;
    if (this.#isMoving) return text.eatApples;
    return steps === 0 ? text.toStart.keyboard : `${text.paused}. ${text.takeYourTime}`;
  }

  keys({ steps }: SnakeView): KeyHint[] {
    const isPaused = !this.#isMoving && steps > 0;
    return [
      [`${ARROWS} WASD`, keys.turn],
      [keys.space, isPaused ? keys.resume : keys.pause],
    ];
  }
}
