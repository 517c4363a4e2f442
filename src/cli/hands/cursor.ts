import { rowLetter, rowOfLetter } from "../../core/notation.ts";
import { clamp } from "../../core/numbers.ts";
import type { Key } from "../screen/scene.ts";
import { isConfirmation } from "./hand.ts";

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
 * Picks a cell by arrows and Enter, or by its letter and number. Where another digit could follow,
 * as after the 1 of a board 15 wide, typing only aims, and Enter picks.
 */
export class Cursor {
  readonly #bounds: Bounds;
  #row: number;
  #column: number;
  #typed = "";
  /** Many people end what they type with Enter, and that must not pick a second time. */
  #hasJustTyped = false;

  constructor(bounds: Bounds) {
    this.#bounds = bounds;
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

    if (/^[a-z]$/.test(key)) this.#typeLetter(key.toUpperCase());
    else if (/^\d$/.test(key) && typed) return this.#typeNumber(typed + key);
    else if (key === "backspace") this.#typed = typed.slice(0, -1);
    else if (isConfirmation(key)) return hadJustTyped ? undefined : this.#confirm(typed);

    const step = STEPS.get(key);
    if (step) this.#moveTo(this.#row + step.down, this.#column + step.right);
    return undefined;
  }

  #confirm(typed: string): string | undefined {
    if (typed.length !== 1) {
      return typed || rowLetter(this.#row) + (this.#column + this.#bounds.firstNumber);
    }
    // A letter alone names no cell, and "b 2" is still B2.
    this.#typed = typed;
    return undefined;
  }

  #typeLetter(letter: string): void {
    this.#typed = letter;
    if (rowOfLetter(letter) < this.#bounds.height) this.#moveTo(rowOfLetter(letter), this.#column);
  }

  #typeNumber(name: string): string | undefined {
    const { width, firstNumber } = this.#bounds;
    const number = Number(name.slice(1));
    this.#moveTo(this.#row, number - firstNumber);

    const mayGoOn = number > 0 && number * 10 < width + firstNumber;
    if (mayGoOn) this.#typed = name;
    this.#hasJustTyped = !mayGoOn;
    return mayGoOn ? undefined : name;
  }

  #moveTo(row: number, column: number): void {
    this.#row = clamp(row, 0, this.#bounds.height - 1);
    this.#column = clamp(column, 0, this.#bounds.width - 1);
  }
}
