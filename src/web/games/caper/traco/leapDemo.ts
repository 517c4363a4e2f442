/** A demo of the Traço's look: it leaps there and back, by the game's physics, and then rests. */
import { CODES } from "../../../../games/caper/blocks.ts";
import { firstFall, leapFrom } from "../../../../games/caper/flight.ts";
import { CELL_COUNT, type Level, rowOf } from "../../../../games/caper/level.ts";
import { BoardAnimation } from "../animation.ts";
import { type Point, TILE } from "../paint/pen.ts";

const FLOOR_ROW = 8;
const DEMO_LEVEL: Level = {
  start: { column: 9, row: FLOOR_ROW - 1 },
  blocks: Array.from({ length: CELL_COUNT }, (_, cell) =>
    rowOf(cell) === FLOOR_ROW ? CODES.stone : CODES.empty,
  ),
};
const ANGLE = 20;
const POWER = 10;
const LEAPS = 2;
/** In seconds. */
const WIND_UP = 0.55;
const TO_MID_AIR = 0.47;
const FRAME = 1 / 60;

/** On the floor, halfway between the two places where it stands. */
export const DEMO_CENTRE: Point = { x: 10.45 * TILE, y: FLOOR_ROW * TILE };

export class LeapDemo {
  readonly animation = new BoardAnimation(firstFall(DEMO_LEVEL));
  #leapsLeft = 0;
  #woundUp = 0;

  get moving(): boolean {
    return this.#leapsLeft > 0 || this.animation.moving;
  }

  /** A leap under way goes on undisturbed. */
  begin(): void {
    this.#leapsLeft = LEAPS;
  }

  /** Skips to the middle of a leap, for a still picture that shows the trail. */
  pose(): void {
    this.begin();
    for (let time = 0; time < WIND_UP + TO_MID_AIR; time += FRAME) this.advance(FRAME);
  }

  advance(seconds: number): void {
    if (this.#leapsLeft > 0 && this.animation.playback.finished) this.#windUp(seconds);
    this.animation.advance(seconds);
  }

  #windUp(seconds: number): void {
    const { arrival, feet } = this.animation.playback;
    const angle = feet.x < DEMO_CENTRE.x ? ANGLE : -ANGLE;
    this.#woundUp += seconds;
    if (this.#woundUp < WIND_UP) {
      this.animation.show(arrival, { angle, power: (POWER * this.#woundUp) / WIND_UP });
      return;
    }

    this.#woundUp = 0;
    this.#leapsLeft--;
    this.animation.show(leapFrom(arrival, { angle, power: POWER }), null);
  }
}
