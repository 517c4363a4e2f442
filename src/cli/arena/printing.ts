/** What a written bot prints, and what is said about that. */
import { MAX_PRINTED_CHARACTERS } from "./limits.ts";

export type Warning = "printed-too-much" | "extra-lines";

export interface Printer {
  print(text: string): void;
  warn(warning: Warning): void;
}

/** Keeps one bot within what it may print in a match. */
export class PrintLimit {
  readonly #printer: Printer;
  #charactersLeft = MAX_PRINTED_CHARACTERS;

  constructor(printer: Printer) {
    this.#printer = printer;
  }

  startMatch(): void {
    this.#charactersLeft = MAX_PRINTED_CHARACTERS;
  }

  /** Gives `print` as much of the text as is allowed. */
  pass(text: string, print = (allowed: string): void => this.#printer.print(allowed)): void {
    if (this.#charactersLeft < 0) return;

    print(text.slice(0, this.#charactersLeft));
    this.#charactersLeft -= text.length;
    if (this.#charactersLeft < 0) this.#printer.warn("printed-too-much");
  }
}
