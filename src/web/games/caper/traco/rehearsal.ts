/** The Traço showing off: it leaps there and back by the game's own physics, and then rests. */
import { CODES } from "../../../../games/caper/blocks.ts";
import { firstFall, leapFrom } from "../../../../games/caper/flight.ts";
import { CELL_COUNT, type Level, rowOf } from "../../../../games/caper/level.ts";
import { type Point, TILE } from "../paint/pen.ts";
import { Scene } from "../scene.ts";

const FLOOR_ROW = 8;
const YARD: Level = {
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
export const CENTRE_STAGE: Point = { x: 10.45 * TILE, y: FLOOR_ROW * TILE };

export class Rehearsal {
  readonly scene = new Scene(firstFall(YARD));
  #leapsLeft = 0;
  #woundUp = 0;

  get moving(): boolean {
    return this.#leapsLeft > 0 || this.scene.moving;
  }

  /** A leap under way goes on undisturbed. */
  begin(): void {
    this.#leapsLeft = LEAPS;
  }

  /** Runs unseen into the middle of a leap, for a still picture that shows the trail. */
  pose(): void {
    this.begin();
    for (let time = 0; time < WIND_UP + TO_MID_AIR; time += FRAME) this.advance(FRAME);
  }

  advance(seconds: number): void {
    if (this.#leapsLeft > 0 && this.scene.playback.finished) this.#windUp(seconds);
    this.scene.advance(seconds);
  }

  #windUp(seconds: number): void {
    const { arrival, feet } = this.scene.playback;
    const angle = feet.x < CENTRE_STAGE.x ? ANGLE : -ANGLE;
    this.#woundUp += seconds;
    if (this.#woundUp < WIND_UP) {
      this.scene.show(arrival, { angle, power: (POWER * this.#woundUp) / WIND_UP });
      return;
    }

    this.#woundUp = 0;
    this.#leapsLeft--;
    this.scene.show(leapFrom(arrival, { angle, power: POWER }), null);
  }
}
