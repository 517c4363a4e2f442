import type { SnakeView } from "../../../games/snake/rules.ts";
import { type Speed, stepsPerSecond } from "../../../games/snake/speeds.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { terminalMessages } from "../../../messages/terminal.ts";
import type { Input } from "../../input/input.ts";
import { Steering } from "../../input/steering.ts";
import type { Drawing, KeyHint } from "../../screen/page.ts";
import type { Key } from "../../screen/screen.ts";
import { language } from "../../terminal.ts";
import { drawGarden } from "./garden.ts";

const ONLY_SEAT = 0;

const text = snakeMessages[language];
const { keys } = terminalMessages[language];

export class SnakeInput implements Input<SnakeView> {
  readonly #speed: Speed;
  readonly #steering = new Steering([ONLY_SEAT]);

  constructor(speed: Speed) {
    this.#speed = speed;
  }

  press(key: Key, view: SnakeView): undefined {
    this.#steering.press(key, new Map([[ONLY_SEAT, view.direction]]));
  }

  waitMs({ score }: SnakeView): number | null {
    return this.#steering.isMoving ? 1000 / stepsPerSecond(this.#speed, score) : null;
  }

  step({ direction }: SnakeView): string {
    return this.#steering.take(ONLY_SEAT, direction);
  }

  pause(): void {
    this.#steering.pause();
  }

  draw(view: SnakeView): Drawing {
    return drawGarden(view);
  }

  status({ outcome, crash, score, steps }: SnakeView): string {
    if (outcome)
      return `${crash ? `${text.crashes[crash.into]}.` : text.filled} ${text.ate(score)}`;
    if (this.#steering.isMoving) return text.eatApples;
    return steps === 0
      ? text.toStart.keyboard
      : `${frameMessages[language].paused}. ${text.takeYourTime}`;
  }

  keys({ steps }: SnakeView): KeyHint[] {
    const isPaused = !this.#steering.isMoving && steps > 0;
    return [
      [this.#steering.keysOf(ONLY_SEAT), keys.turn],
      [keys.space, isPaused ? keys.resume : keys.pause],
    ];
  }
}
