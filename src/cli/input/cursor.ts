import { CellTyper, isNumber } from "../../cellTyping.ts";
import { readCell, rowLetter, rowOfLetter } from "../../core/notation.ts";
import { clamp } from "../../core/numbers.ts";
import type { Key } from "../screen/screen.ts";
import { isConfirmation } from "./input.ts";

export interface Bounds {
  readonly width: number;
  readonly height: number;
  /** The number of the leftmost column. */
  readonly firstNumber: number;
}

export const STEPS: ReadonlyMap<Key, { readonly down: number; readonly right: number }> = new Map([
  ["up", { down: -1, right: 0 }],
  ["down", { down: 1, right: 0 }],
  ["left", { down: 0, right: -1 }],
  ["right", { down: 0, right: 1 }],
]);

/**
 * Picks a cell by arrows and Enter, or by typing its name. Where another digit could follow,
 * as after the 1 of a board 15 wide, typing only aims, and Enter picks.
 */
export class Cursor {
  readonly #bounds: Bounds;
  readonly #typer: CellTyper;
  #row: number;
  #column: number;
  #typed = "";
  /** Many people end what they type with Enter, and that must not pick a second time. */
  #hasJustTyped = false;

  constructor(bounds: Bounds) {
    this.#bounds = bounds;
    this.#typer = new CellTyper(bounds.width - 1 + bounds.firstNumber);
    this.#row = Math.floor((bounds.height - 1) / 2);
    this.#column = Math.floor((bounds.width - 1) / 2);
  }

  get cell(): number {
    return this.#row * this.#bounds.width + this.#column;
  }

  /** The part of a name typed so far. */
  get typed(): string {
    return this.#typed;
  }

  /** Gives the name picked. A typed one may be off the board, which the rules will say. */
  press(key: Key): string | undefined {
    const typed = this.#typed;
    const hadJustTyped = this.#hasJustTyped;
    this.#typed = "";
    this.#hasJustTyped = false;

    const typing = this.#typer.add(typed, key);
    if (typing) {
      this.#typed = typing.typed;
      this.#hasJustTyped = typing.typed === "";
      this.#aimAt(typing.name ?? typing.typed);
      return typing.name;
    }

    if (key === "backspace") this.#typed = typed.slice(0, -1);
    else if (isConfirmation(key)) return hadJustTyped ? undefined : this.#confirm(typed);

    const step = STEPS.get(key);
    if (step) this.#moveTo(this.#row + step.down, this.#column + step.right);
    return undefined;
  }

  #confirm(typed: string): string | undefined {
    if (typed === "") return rowLetter(this.#row) + (this.#column + this.#bounds.firstNumber);
    if (readCell(typed)) return typed;

    // A letter or a number alone names no cell, and "b 2" is still B2.
    this.#typed = typed;
    return undefined;
  }

  /** Follows as much of a name as there is. */
  #aimAt(typed: string): void {
    const { firstNumber, height } = this.#bounds;
    const cell = readCell(typed);
    if (cell) this.#moveTo(cell.row < height ? cell.row : this.#row, cell.number - firstNumber);
    else if (isNumber(typed)) this.#moveTo(this.#row, Number(typed) - firstNumber);
    else if (rowOfLetter(typed) < height) this.#moveTo(rowOfLetter(typed), this.#column);
  }

  #moveTo(row: number, column: number): void {
    this.#row = clamp(row, 0, this.#bounds.height - 1);
    this.#column = clamp(column, 0, this.#bounds.width - 1);
  }
}
