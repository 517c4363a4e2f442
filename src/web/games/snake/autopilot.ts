import type { Direction } from "../../../core/grid.ts";
import { pilots } from "../../../games/snake/bots/pilots.ts";
import type { SnakeChoices } from "../../../games/snake/description.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";

/** Even a tour of the whole board meets the apple within one lap. */
const LAPS_BEFORE_GIVING_UP = 4;

/** A bot that steers the snake, until the player takes it back. */
export class Autopilot {
  readonly name: SnakeChoices["pilot"];
  readonly #pilot;
  #hungrySteps = 0;

  constructor(name: SnakeChoices["pilot"]) {
    this.name = name;
    this.#pilot = pilots[name]();
  }

  /** The cells that it plans to visit, from the head's on. */
  get route(): readonly number[] {
    return this.#pilot.route();
  }

  steer(view: SnakeView): Direction {
    this.#hungrySteps = view.vacated === null ? 0 : this.#hungrySteps + 1;
    return this.#pilot.steer(view);
  }

  /** Whether it is going round in circles, which it might otherwise do for ever. */
  isLost({ setup }: SnakeView): boolean {
    return this.#hungrySteps > LAPS_BEFORE_GIVING_UP * setup.width * setup.height;
  }
}
