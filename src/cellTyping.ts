/** Typing a cell's name one key at a time, in the page and the terminal: `C5`, `C-5` or `5C`. */

export interface Typing {
  /** What waits for more keys: `C`, `5`, or a name such as `C1` that may still become `C12`. */
  readonly typed: string;
  /** The name that this key finished. It may be off the board. */
  readonly name?: string;
}

const LETTER = /^[a-z]$/i;
const DIGIT = /^\d$/;
const NUMBER = /^\d+$/;

export function isNumber(typed: string): boolean {
  return NUMBER.test(typed);
}

export class CellTyper {
  readonly #lastNumber: number;
  #previousKey = "";

  /** `lastNumber` is the number of the rightmost column. */
  constructor(lastNumber: number) {
    this.#lastNumber = lastNumber;
  }

  /** Adds a key to what was typed. Gives `null` for a key that is no part of a name. */
  add(typed: string, key: string): Typing | null {
    const previousKey = this.#previousKey;
    this.#previousKey = key;

    if (LETTER.test(key)) {
      const letter = key.toUpperCase();
      return isNumber(typed) ? { typed: "", name: letter + typed } : { typed: letter };
    }
    if (!DIGIT.test(key)) return key === "-" && typed !== "" ? { typed } : null;

    // On a board that ends at 9, A1 is finished before the 0 of "A10". That 0 begins no new name.
    if (typed === "" && previousKey === "1" && key === "0") return { typed };
    return this.#addDigit(typed, key);
  }

  #addDigit(typed: string, digit: string): Typing {
    if (typed === "") return { typed: digit };
    if (isNumber(typed)) return { typed: this.#mayGrow(typed) ? typed + digit : digit };

    const name = typed + digit;
    return this.#mayGrow(name.slice(1)) ? { typed: name } : { typed: "", name };
  }

  #mayGrow(digits: string): boolean {
    const number = Number(digits);
    return number > 0 && number * 10 <= this.#lastNumber;
  }
}
