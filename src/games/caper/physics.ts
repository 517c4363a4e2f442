/**
 * The one simulation of a leap, for play, previews and searches. It is in whole numbers and
 * allocates nothing. Blocks are looked at only when the box enters a new column or row outside a
 * clearing.
 *
 * Every leap ends: nothing but the take-off sends the Traço up, and a slide never turns back, so
 * it rests or drops to a lower row.
 */
import type { Encounter, Ending, EventKind } from "./blocks.ts";
import {
  bottomRow,
  columnUnderfoot,
  isGlueBeside,
  leftColumn,
  middleColumn,
  middleRow,
  NO_COLUMN,
  nearestStep,
  otherStep,
  type Place,
  rightColumn,
  type Side,
  topRow,
} from "./box.ts";
import { COLUMNS, cellAt, type Level, nearestCell, ROWS } from "./level.ts";
import type { Leap } from "./notation.ts";
import type { Sheet } from "./sheet.ts";
import {
  ANGLE_STEP,
  BLOCK,
  FASTEST_FALL,
  GRAVITY,
  HALF_WIDTH,
  HEIGHT,
  LEAP_SPEEDS,
  SINE_SCALE,
  SINES,
  SLOWEST_SLIDE,
  WALL_RETURN,
} from "./tuning.ts";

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
  #speedX = 0;
  #speedY = 0;
  #sliding = false;
  #ending: Ending | null = null;

  constructor(sheet: Sheet, observer: Observer | null = null) {
    this.#sheet = sheet;
    this.#observer = observer;
  }

  /** The fall from the middle of the starting cell's floor, which costs no leap. */
  drop({ column, row }: Level["start"]): Ending {
    this.#begin(column * BLOCK + BLOCK / 2, (row + 1) * BLOCK);
    this.#touch(column, row);
    return this.#fly();
  }

  leap(from: Place, { angle, power }: Leap): Ending {
    this.#begin(from.x, from.y);
    this.#observer?.onEvent("leapt", this.#ownCell());

    const speed = LEAP_SPEEDS[power - 1] * this.#takeOff();
    const notch = Math.abs(angle) / ANGLE_STEP;
    const sideways = Math.round((speed * SINES[notch]) / SINE_SCALE);
    const upward = Math.round((speed * SINES[SINES.length - 1 - notch]) / SINE_SCALE);
    this.#speedX = (angle < 0 ? -sideways : sideways) | 0;
    this.#speedY = -upward | 0;
    return this.#fly();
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

  #begin(x: number, y: number): void {
    this.#sheet.beginLeap();
    this.x = x;
    this.y = y;
    this.#speedX = 0;
    this.#speedY = 0;
    this.#sliding = false;
    this.#ending = null;
  }

  /** Lets the block underfoot react, and gives its boost. A leap from glue's side has none. */
  #takeOff(): number {
    const column = columnUnderfoot(this.#sheet, this.x, this.y);
    if (column === NO_COLUMN) return 1;

    const cell = cellAt(column, bottomRow(this.y) + 1);
    const ground = this.#sheet.blockIn(cell);
    ground.onTakeOff?.(this, cell);
    return ground.boost;
  }

  #fly(): Ending {
    const observer = this.#observer;
    observer?.onPlace(this.x, this.y);

    while (this.#ending === null) {
      if (!this.#sliding) this.#coast();
      this.#moveSideways();
      if (this.#ending === null) this.#moveVertically();
      this.#speedY = Math.min(this.#speedY + GRAVITY, FASTEST_FALL);
      observer?.onPlace(this.x, this.y);
    }
    return this.#ending;
  }

  /** Runs the ticks in which the box stays inside a clearing, and so meets nothing. */
  #coast(): void {
    let { x, y } = this;
    const { left, right, top, bottom } = this.#sheet.clearings.around(
      middleColumn(x),
      middleRow(y),
    );
    if (x < left || x > right || y < top || y > bottom) return;

    const speedX = this.#speedX;
    const observer = this.#observer;
    let speedY = this.#speedY;
    while (x + speedX >= left && x + speedX <= right && y + speedY >= top && y + speedY <= bottom) {
      x += speedX;
      y += speedY;
      speedY = Math.min(speedY + GRAVITY, FASTEST_FALL);
      observer?.onPlace(x, y);
    }
    this.x = x;
    this.y = y;
    this.#speedY = speedY;
  }

  #moveSideways(): void {
    const from = this.x;
    const to = from + this.#speedX;
    this.x = to;

    if (to > from) {
      if (rightColumn(to) !== rightColumn(from)) this.#enterColumn(rightColumn(to), 1);
      if (this.x - HALF_WIDTH >= COLUMNS * BLOCK) this.#leave();
    } else {
      if (leftColumn(to) !== leftColumn(from)) this.#enterColumn(leftColumn(to), -1);
      if (this.x + HALF_WIDTH <= 0) this.#leave();
    }
  }

  #moveVertically(): void {
    const from = this.y;
    const to = from + this.#speedY;
    this.y = to;

    if (to > from) {
      if (bottomRow(to) !== bottomRow(from)) this.#enterRowBelow(bottomRow(to));
      if (this.y - HEIGHT >= ROWS * BLOCK) this.#leave();
    } else {
      if (topRow(to) !== topRow(from)) this.#enterRowAbove(topRow(to));
      if (this.y <= 0) this.#leave();
    }
  }

  #enterColumn(column: number, side: Side): void {
    if (!this.#isStopped(column, topRow(this.y), column, bottomRow(this.y))) return;
    this.x = side > 0 ? column * BLOCK - HALF_WIDTH : (column + 1) * BLOCK + HALF_WIDTH;

    if (isGlueBeside(this.#sheet, this.x, this.y, side)) {
      this.#cling(column, side);
    } else {
      this.#speedX = this.#sliding ? 0 : (-this.#speedX * WALL_RETURN) | 0;
      this.#observer?.onEvent("bounced", nearestCell(column, middleRow(this.y)));
    }
  }

  #enterRowAbove(row: number): void {
    if (!this.#isStopped(leftColumn(this.x), row, rightColumn(this.x), row)) return;

    this.y = (row + 1) * BLOCK + HEIGHT;
    this.#speedY = 0;
    this.#observer?.onEvent("bumped", nearestCell(middleColumn(this.x), row));
  }

  #enterRowBelow(row: number): void {
    if (!this.#isStopped(leftColumn(this.x), row, rightColumn(this.x), row)) {
      this.#sliding = false;
      return;
    }

    this.y = row * BLOCK;
    this.#speedY = 0;
    const ground = cellAt(columnUnderfoot(this.#sheet, this.x, this.y), row);
    if (this.#sheet.blockIn(ground).slippery && this.#speedX !== 0) this.#slide(ground);
    else this.#land(ground);
  }

  /**
   * Touches the two cells, perhaps the same, that the box has just entered, and says whether it
   * must be pushed back out. Touches come first: a bomb beside a stone kills, and a key beside a
   * door opens it in time.
   */
  #isStopped(column: number, row: number, otherColumn: number, otherRow: number): boolean {
    const sheet = this.#sheet;
    let one = sheet.blockAt(column, row);
    let other = sheet.blockAt(otherColumn, otherRow);
    if (one.onTouch !== null || other.onTouch !== null) {
      this.#touch(column, row);
      this.#touch(otherColumn, otherRow);
      if (this.#ending !== null) return false;

      one = sheet.blockAt(column, row);
      other = sheet.blockAt(otherColumn, otherRow);
    }
    return one.solid || other.solid;
  }

  #touch(column: number, row: number): void {
    this.#sheet.blockAt(column, row).onTouch?.(this, cellAt(column, row));
  }

  #slide(ice: number): void {
    if (this.#sliding) return;

    this.#sliding = true;
    this.#speedX = Math.sign(this.#speedX) * Math.max(Math.abs(this.#speedX), SLOWEST_SLIDE);
    this.report("slid", ice);
  }

  #land(ground: number): void {
    const holds = columnUnderfoot(this.#sheet, nearestStep(this.x), this.y) !== NO_COLUMN;
    this.x = holds ? nearestStep(this.x) : otherStep(this.x);
    this.#ending = "rested";
    this.report("landed", ground);
  }

  #cling(column: number, side: Side): void {
    const holds = isGlueBeside(this.#sheet, this.x, nearestStep(this.y), side);
    this.y = holds ? nearestStep(this.y) : otherStep(this.y);
    this.#ending = "rested";

    const byTheTop = this.#sheet.blockAt(column, topRow(this.y)).sticky;
    this.report("clung", cellAt(column, byTheTop ? topRow(this.y) : bottomRow(this.y)));
  }

  /** The whole box is outside the sheet, and the ring cell nearest its middle decides. */
  #leave(): void {
    this.#sheet.blockAt(middleColumn(this.x), middleRow(this.y)).onLeave?.(this, this.#ownCell());
  }

  #ownCell(): number {
    return nearestCell(middleColumn(this.x), middleRow(this.y));
  }
}
