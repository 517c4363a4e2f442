/** What a bot printed in one match, each line under the move that it was working on. */
import type { Printer } from "./sandbox/sandboxedBot.ts";

const LINES_A_MOVE = 50;
const LINES_A_MATCH = 20_000;

export interface PrintedLine {
  /** From 1; 0 while the file loads. */
  readonly move: number;
  /** `null` where lines were left out. */
  readonly text: string | null;
}

export class PrintLog implements Printer {
  readonly lines: PrintedLine[] = [];
  move = 0;

  allowance(): number {
    return this.lines.length < LINES_A_MATCH ? LINES_A_MOVE : 0;
  }

  print(text: string | null): void {
    const saysNothingNew = text === null && this.lines.at(-1)?.text === null;
    if (!saysNothingNew) this.lines.push({ move: this.move, text });
  }
}
