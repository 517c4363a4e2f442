/** Takes the terminal over, redraws only the lines that changed, and gives it back as it was. */
import { MARGIN, USUAL_SIZE } from "./page.ts";
import { type Picture, type Size, widthOf } from "./picture.ts";

const CSI = "\x1b[";
export const SHOW_CURSOR = `${CSI}?25h`;
/** The alternate screen, with no cursor, and with long lines cut rather than wrapped. */
const ENTER = `${CSI}?1049h${CSI}?25l${CSI}?7l`;
const LEAVE = `${CSI}0m${CSI}?7h${SHOW_CURSOR}${CSI}?1049l`;
/** A terminal that supports these codes shows all output between them at once. */
const BEGIN_FRAME = `${CSI}?2026h`;
const END_FRAME = `${CSI}?2026l`;
const CLEAR_SCREEN = `${CSI}2J`;
const CLEAR_REST_OF_LINE = `${CSI}K`;

/** What turns one picture into the next. It writes over lines and never blanks them first. */
export function difference(before: Picture, after: Picture, columns: number): string {
  let output = "";
  for (let row = 0; row < Math.max(before.length, after.length); row++) {
    const line = after[row] ?? "";
    if (line === (before[row] ?? "")) continue;

    // After a full line the cursor is still on its last character, which clearing would erase.
    const isFull = MARGIN + widthOf(line) >= columns;
    output += `${CSI}${row + 1};${MARGIN + 1}H${line}${isFull ? "" : CLEAR_REST_OF_LINE}`;
  }
  return output;
}

export class Display {
  #shown: Picture | null = null;
  #isEntered = false;

  /** Some terminals, such as a serial line's, do not report their size. */
  get size(): Size {
    const { columns, rows } = process.stdout;
    return columns > 0 && rows > 0 ? { columns, rows } : USUAL_SIZE;
  }

  get isEntered(): boolean {
    return this.#isEntered;
  }

  enter(): void {
    // Node skips a mode that it believes to be set, but a shell may have changed it meanwhile.
    process.stdin.setRawMode(false).setRawMode(true);
    if (!this.#isEntered) process.stdout.write(ENTER);
    this.#isEntered = true;
    this.forget();
  }

  leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    process.stdout.write(LEAVE);
    process.stdin.setRawMode(false);
  }

  /** For when the terminal may no longer show what was drawn. */
  forget(): void {
    this.#shown = null;
  }

  show(picture: Picture): void {
    if (!this.#isEntered) return;

    const clearing = this.#shown ? "" : CLEAR_SCREEN;
    const output = clearing + difference(this.#shown ?? [], picture, this.size.columns);
    this.#shown = picture;
    if (output !== "") process.stdout.write(BEGIN_FRAME + output + END_FRAME);
  }
}
