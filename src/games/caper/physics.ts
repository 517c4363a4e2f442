/**
 * The one simulation of a leap, for play, previews and searches. It is in whole numbers, and
 * `| 0` keeps them stored as such. Blocks are looked at only when the box enters a new column or row.
 *
 * Every leap ends: nothing but the take-off sends the Traço up, and a slide never turns back, so
 * it rests or drops to a lower row.
 */
import type { Encounter, Ending, EventKind } from "./blocks.ts";
import {
  bottomRow,
  columnUnderfoot,
  leftColumn,
  middleColumn,
  middleRow,
  NO_COLUMN,
  nearestStep,
  otherStep,
  type Place,
  rightColumn,
  topRow,
} from "./box.ts";
import { COLUMNS, cellAt, type Level, nearestCell, ROWS } from "./level.ts";
import type { Leap } from "./notation.ts";
import { type Sheet, TRAITS } from "./sheet.ts";
import * as tuning from "./tuning.ts";

// Node looks an imported number up at every use, but builds these copies into the compiled code.
const { ANGLE_STEP, BLOCK, BLOCK_SHIFT, HALF_WIDTH, HEIGHT, LEAP_SPEEDS, SINE_SCALE, SINES } =
  tuning;
const { FASTEST_FALL, GRAVITY, SLOWEST_SLIDE, WALL_RETURN } = tuning;
const { SOLID, STICKY, SLIPPERY, REMOVABLE, REACTS } = TRAITS;

/** At these, the whole box has left the sheet. */
const PAST_LEFT = -HALF_WIDTH;
const PAST_RIGHT = COLUMNS * BLOCK + HALF_WIDTH;
const PAST_TOP = 0;
const PAST_BOTTOM = ROWS * BLOCK + HEIGHT;

/** Where the box stands when it is against a side of a block, from the block's top left corner. */
const AGAINST_LEFT = -HALF_WIDTH;
const AGAINST_RIGHT = BLOCK + HALF_WIDTH;
const AGAINST_TOP = 0;
const AGAINST_BOTTOM = BLOCK + HEIGHT;

/** From `x` and `y` to the outermost units of the box. */
const TO_LEFT = -HALF_WIDTH;
const TO_RIGHT = HALF_WIDTH - 1;
const TO_TOP = -HEIGHT;
const TO_BOTTOM = -1;

/** What stopped the Traço. A `touch` is of a block that ends the game. */
type Stop = "ground" | "glue" | "edge" | "touch";

/** Rounded to the nearest whole number. */
function timesSine(speed: number, notch: number): number {
  return ((speed * SINES[notch]) / SINE_SCALE + 0.5) | 0;
}

export interface Observer {
  /** Called at take-off, and then at the end of each tick. */
  onPlace(x: number, y: number): void;
  /** Called before the `onPlace` of the same tick. */
  onEvent(kind: EventKind, cell: number): void;
}

export class Physics implements Encounter {
  /** Where the latest leap ended. */
  x = 0;
  y = 0;

  readonly #sheet: Sheet;
  readonly #observer: Observer | null;
  /** Where the latest take-off was, and how much its ground multiplies the speed. */
  #from: Place = { x: 0, y: 0 };
  #boost = 1;
  #speedX = 0;
  #speedY = 0;
  #ending: Ending | null = null;

  constructor(sheet: Sheet, observer: Observer | null = null) {
    this.#sheet = sheet;
    this.#observer = observer;
  }

  /** The fall from the middle of the starting cell's floor, which costs no leap. */
  drop({ column, row }: Level["start"]): Ending {
    this.#begin({ x: column * BLOCK + BLOCK / 2, y: (row + 1) * BLOCK });
    this.#speedX = 0;
    this.#speedY = 0;
    this.#touch(column, row);
    return this.#finish(this.#move());
  }

  leap(from: Place, leap: Leap): Ending {
    this.takeOff(from);
    return this.fly(leap);
  }

  /** The first part of a leap: the block underfoot reacts. A leap from glue's side has none. */
  takeOff(from: Place): void {
    this.#begin(from);
    this.#observer?.onEvent("leapt", this.#ownCell());

    const column = columnUnderfoot(this.#sheet, this.x, this.y);
    if (column === NO_COLUMN) return;

    const cell = cellAt(column, bottomRow(this.y) + 1);
    const ground = this.#sheet.blockIn(cell);
    ground.onTakeOff?.(this, cell);
    this.#boost = ground.boost;
  }

  /** The rest of a leap. A search takes off once, and flies every leap from there. */
  fly({ angle, power }: Leap): Ending {
    const speed = LEAP_SPEEDS[power - 1] * this.#boost;
    const notch = (Math.abs(angle) / ANGLE_STEP) | 0;
    const sideways = timesSine(speed, notch);
    this.#speedX = (angle < 0 ? -sideways : sideways) | 0;
    this.#speedY = -timesSine(speed, SINES.length - 1 - notch) | 0;
    this.x = this.#from.x;
    this.y = this.#from.y;
    this.#ending = null;
    return this.#finish(this.#move());
  }

  report(kind: EventKind, cell: number): void {
    this.#observer?.onEvent(kind, cell);
  }

  remove(kind: EventKind, cell: number): void {
    this.#sheet.remove(cell);
    this.report(kind, cell);
  }

  openDoors(): void {
    for (const door of this.#sheet.doors) {
      if (this.#sheet.blockIn(door).solid) this.remove("opened", door);
    }
  }

  endGame(ending: Exclude<Ending, "rested">, cell: number): void {
    if (this.#ending !== null) return;
    this.#ending = ending;
    this.report(ending, cell);
  }

  #begin(from: Place): void {
    this.#sheet.beginLeap();
    this.#from = from;
    this.x = from.x;
    this.y = from.y;
    this.#boost = 1;
    this.#ending = null;
  }

  /**
   * Runs ticks until the Traço stops. A search spends much of its time here, so this is one loop
   * over local numbers: JavaScript engines compile that much sooner than many small methods.
   */
  #move(): Stop {
    const observer = this.#observer;
    const clearings = this.#sheet.clearings;
    let { x, y } = this;
    let speedX = this.#speedX;
    let speedY = this.#speedY;
    let sliding = false;
    let stop: Stop = "touch";

    while (this.#ending === null) {
      if (observer !== null) {
        observer.onPlace(x, y);
      } else if (!sliding) {
        // Nobody watches, so the ticks in which the box meets nothing are added up in one go.
        const ticks = clearings.ticksInside(x, y, speedX, speedY);
        const meanSpeedY = speedY + (GRAVITY / 2) * (ticks - 1);
        x += (ticks * speedX) | 0;
        y += (ticks * meanSpeedY) | 0;
        speedY += ticks * GRAVITY;
      }

      // Move sideways, and meet what the front of the box enters.
      const goesRight = speedX > 0;
      const frontX = x + (goesRight ? TO_RIGHT : TO_LEFT);
      const column = (frontX + speedX) >> BLOCK_SHIFT;
      x += speedX;
      if (column !== frontX >> BLOCK_SHIFT) {
        const traits = this.#enter(column, topRow(y), column, bottomRow(y));
        if (this.#ending !== null) break;

        const againstWall = column * BLOCK + (goesRight ? AGAINST_LEFT : AGAINST_RIGHT);
        const speedBack = (-speedX * WALL_RETURN) | 0;
        if (traits & STICKY) {
          x = againstWall;
          stop = "glue";
          break;
        }
        if (traits & SOLID) {
          x = againstWall;
          speedX = sliding ? 0 : speedBack;
          observer?.onEvent("bounced", nearestCell(column, middleRow(y)));
        }
      }
      if (goesRight ? x >= PAST_RIGHT : x <= PAST_LEFT) {
        stop = "edge";
        break;
      }

      // The same, up or down.
      const goesDown = speedY > 0;
      const frontY = y + (goesDown ? TO_BOTTOM : TO_TOP);
      const row = (frontY + speedY) >> BLOCK_SHIFT;
      y += speedY;
      if (row !== frontY >> BLOCK_SHIFT) {
        const traits = this.#enter(leftColumn(x), row, rightColumn(x), row);
        if (this.#ending !== null) break;

        if (traits & SOLID) {
          y = row * BLOCK + (goesDown ? AGAINST_TOP : AGAINST_BOTTOM);
          speedY = 0;
          if (!goesDown) {
            observer?.onEvent("bumped", nearestCell(middleColumn(x), row));
          } else if (traits & SLIPPERY && speedX !== 0 && this.#isOnIce(x, row)) {
            if (!sliding) speedX = this.#beginSlide(x, y, speedX);
            sliding = true;
          } else {
            stop = "ground";
            break;
          }
        } else if (goesDown) {
          sliding = false;
        }
      }
      if (goesDown ? y >= PAST_BOTTOM : y <= PAST_TOP) {
        stop = "edge";
        break;
      }

      speedY = Math.min(speedY + GRAVITY, FASTEST_FALL);
    }

    this.x = x;
    this.y = y;
    this.#speedX = speedX;
    return stop;
  }

  /** Gives the traits of the two cells, perhaps the same, that the box has just entered. */
  #enter(column: number, row: number, otherColumn: number, otherRow: number): number {
    const traits = this.#sheet.traitsAt(column, row) | this.#sheet.traitsAt(otherColumn, otherRow);
    if (traits & (REMOVABLE | REACTS)) return this.#meet(column, row, otherColumn, otherRow);
    return traits;
  }

  /** Touches come first: a bomb beside a stone kills, and a key beside a door opens it in time. */
  #meet(column: number, row: number, otherColumn: number, otherRow: number): number {
    const sheet = this.#sheet;
    sheet.notice(column, row);
    sheet.notice(otherColumn, otherRow);
    this.#touch(column, row);
    this.#touch(otherColumn, otherRow);
    return sheet.traitsAt(column, row) | sheet.traitsAt(otherColumn, otherRow);
  }

  #touch(column: number, row: number): void {
    if (this.#sheet.traitsAt(column, row) & REACTS) {
      const cell = cellAt(column, row);
      this.#sheet.blockIn(cell).onTouch?.(this, cell);
    }
  }

  /** With ice under part of the box, the block under its middle decides, if that is solid. */
  #isOnIce(x: number, row: number): boolean {
    const middle = this.#sheet.traitsAt(middleColumn(x), row);
    return (middle & SLIPPERY) !== 0 || (middle & SOLID) === 0;
  }

  /** Gives the speed of the slide. */
  #beginSlide(x: number, y: number, speedX: number): number {
    this.#observer?.onEvent("slid", this.#cellUnderfoot(x, y));
    return (Math.sign(speedX) * Math.max(Math.abs(speedX), SLOWEST_SLIDE)) | 0;
  }

  /** Completes the last tick. */
  #finish(stop: Stop): Ending {
    if (stop === "ground") this.#land();
    else if (stop === "glue") this.#cling();
    else if (stop === "edge") this.#leave();

    this.#observer?.onPlace(this.x, this.y);
    return this.#ending ?? "rested";
  }

  /** Rests on the nearest step, or on the other one if nothing would hold the Traço there. */
  #land(): void {
    const { x, y } = this;
    this.#observer?.onEvent("landed", this.#cellUnderfoot(x, y));

    const step = nearestStep(x);
    const other = otherStep(x);
    const row = y >> BLOCK_SHIFT;
    const left = this.#sheet.traitsAt(leftColumn(step), row);
    const right = this.#sheet.traitsAt(rightColumn(step), row);
    this.x = (left | right) & SOLID ? step : other;
  }

  /** The same, on the side of glue. */
  #cling(): void {
    const column = this.#speedX > 0 ? rightColumn(this.x + 1) : leftColumn(this.x - 1);
    const step = nearestStep(this.y);
    const upper = this.#sheet.traitsAt(column, topRow(step));
    const lower = this.#sheet.traitsAt(column, bottomRow(step));
    this.y = (upper | lower) & STICKY ? step : otherStep(this.y);

    const byTheTop = this.#sheet.traitsAt(column, topRow(this.y)) & STICKY;
    this.#observer?.onEvent("clung", cellAt(column, byTheTop ? topRow(this.y) : bottomRow(this.y)));
  }

  /** The whole box is outside the sheet, and the ring cell nearest its middle decides. */
  #leave(): void {
    this.#sheet.blockAt(middleColumn(this.x), middleRow(this.y)).onLeave?.(this, this.#ownCell());
  }

  #ownCell(): number {
    return nearestCell(middleColumn(this.x), middleRow(this.y));
  }

  #cellUnderfoot(x: number, y: number): number {
    return cellAt(columnUnderfoot(this.#sheet, x, y), bottomRow(y) + 1);
  }
}
