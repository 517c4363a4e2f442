/** Shows how far a run is, on standard error, so that standard output holds only the results. */
import { arenaMessages } from "../../messages/arena.ts";
import { stopIfUnwritable } from "../plainText.ts";
import { language } from "../terminal.ts";
import { asPlainText } from "./wording.ts";

const BAR_WIDTH = 24;
const CLEAR_LINE = "\r\x1b[K";
/** A terminal redraws one line. A log gets a new line each time, so far less often. */
const REDRAW_MS = 100;
const LOG_MS = 5000;

const text = arenaMessages[language];

export class Progress {
  readonly #total: number;
  readonly #live = process.stderr.isTTY && process.env.TERM !== "dumb";
  #timer: NodeJS.Timeout | undefined;
  #done = 0;
  #forfeits = 0;

  constructor(total: number) {
    this.#total = total;
    stopIfUnwritable(process.stderr);
  }

  start(): void {
    this.#timer = setInterval(() => this.#draw(), this.#live ? REDRAW_MS : LOG_MS);
  }

  count(forfeited: boolean): void {
    this.#done++;
    if (forfeited) this.#forfeits++;
  }

  /** For what bots print. */
  print(output: string): void {
    this.#clear();
    process.stderr.write(asPlainText(output));
  }

  /** Waits until what bots printed has been read, so that it never piles up in memory. */
  async waitForReader(): Promise<void> {
    if (process.stderr.writableLength === 0) return;
    await new Promise((written) => process.stderr.write("", written));
  }

  stop(): void {
    clearInterval(this.#timer);
    this.#clear();
  }

  #clear(): void {
    if (this.#live) process.stderr.write(CLEAR_LINE);
  }

  #draw(): void {
    const words = text.progress(this.#done, this.#total, this.#forfeits);
    const bar = "█".repeat((BAR_WIDTH * this.#done) / this.#total).padEnd(BAR_WIDTH, "░");
    const line = `${bar} ${words}`.slice(0, (process.stderr.columns || 80) - 1);
    process.stderr.write(this.#live ? CLEAR_LINE + line : `${words}\n`);
  }
}
