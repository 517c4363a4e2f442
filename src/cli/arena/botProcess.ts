/** A process that answers each line with a line, and that may hang, die or say anything instead. */
import { type ChildProcess, spawn } from "node:child_process";
import type { Duplex } from "node:stream";
import type { Fault } from "../../arena/referee.ts";
import { HAS_PROCESS_GROUPS, killWithChildren } from "./processGroup.ts";

const TICK_MS = 50;
const LONGEST_LINE = 100_000;

export type NoAnswer = Extract<Fault, { kind: "timeout" | "crashed" }>;

export class BotProcess {
  readonly #child: ChildProcess;
  readonly #channel: Duplex;
  readonly #gone: Promise<void>;
  #isRunning = true;
  #received = "";
  #waiting: ((answer: string | NoAnswer) => void) | undefined;

  /** Lines go through descriptor 3, which leaves standard output and error to the bot. */
  constructor(
    command: string,
    args: readonly string[],
    onOutput: (text: string, stream: "stdout" | "stderr") => void,
  ) {
    this.#child = spawn(command, args, {
      stdio: ["ignore", "pipe", "pipe", "pipe"],
      detached: HAS_PROCESS_GROUPS,
    });
    for (const stream of ["stdout", "stderr"] as const) {
      this.#child[stream]?.setEncoding("utf8").on("data", (text) => onOutput(text, stream));
    }

    this.#channel = this.#child.stdio[3] as Duplex;
    this.#channel.setEncoding("utf8").on("data", (text) => this.#receive(text));
    this.#channel.on("error", () => this.stop()).on("end", () => this.stop());
    this.#gone = new Promise((resolve) => {
      this.#child.on("exit", resolve).on("error", resolve);
    }).then(() => void this.stop());
  }

  get isRunning(): boolean {
    return this.#isRunning;
  }

  /** Gives the answer, or else the reason why the process has been ended. */
  ask(line: string, seconds: number): Promise<string | NoAnswer> {
    if (!this.#isRunning) return Promise.resolve({ kind: "crashed" });

    return new Promise((resolve) => {
      // Ticks are counted instead of reading the clock, so a laptop that slept forfeits nothing.
      let ticks = 0;
      const timer = setInterval(() => {
        ticks++;
        if (ticks * TICK_MS > seconds * 1000) void this.stop({ kind: "timeout", seconds });
      }, TICK_MS);

      this.#waiting = (answer) => {
        this.#waiting = undefined;
        clearInterval(timer);
        resolve(answer);
      };
      this.#channel.write(`${line}\n`);
    });
  }

  /** Ends the process at once. A question that is still open gets `fault`. */
  stop(fault: NoAnswer = { kind: "crashed" }): Promise<void> {
    if (this.#isRunning && this.#child.pid) killWithChildren(this.#child.pid);
    this.#isRunning = false;
    this.#channel.destroy();
    this.#waiting?.(fault);
    return this.#gone;
  }

  #receive(text: string): void {
    this.#received += text;
    if (!this.#waiting || this.#received.length > LONGEST_LINE) {
      void this.stop();
    } else if (text.endsWith("\n")) {
      this.#waiting(this.#received);
      this.#received = "";
    }
  }
}
