/** A process that answers each line with a line, and that may hang, die or say anything instead. */
import { type ChildProcess, spawn } from "node:child_process";
import type { Readable, Writable } from "node:stream";
import type { Fault } from "../../arena/referee.ts";
import { HAS_PROCESS_GROUPS, killWithChildren, type Program } from "./processGroup.ts";

const TICK_MS = 50;
/** No more than this is kept of what a process writes. Then it has to wait until that is used. */
const LONGEST_LINE = 100_000;

export type NoAnswer = Extract<Fault, { kind: "timeout" | "crashed" }>;

export interface Launch extends Program {
  /** Added to the environment. */
  readonly env?: NodeJS.ProcessEnv;
  /** The command is a whole line, for the system's shell to read. */
  readonly shell?: boolean;
  /** Where the lines go: through standard input and output, or through descriptor 3. */
  readonly channel: "standard" | "extra";
}

export class BotProcess {
  /** Gives the exit code, if there is one. */
  readonly gone: Promise<number | null>;
  readonly #child: ChildProcess;
  readonly #questions: Writable;
  readonly #answers: Readable;
  #hasExited = false;
  #isStopped = false;
  #received = "";
  #waiting: ((answer: string | NoAnswer) => void) | undefined;

  /** `onOutput` gets all that does not go through the channel. */
  constructor(launch: Launch, onOutput: (text: string, stream: "stdout" | "stderr") => void) {
    const isStandard = launch.channel === "standard";
    const child = spawn(launch.command, launch.args, {
      stdio: [isStandard ? "pipe" : "ignore", "pipe", "pipe", "pipe"],
      env: { ...process.env, ...launch.env },
      shell: launch.shell,
      detached: HAS_PROCESS_GROUPS,
    });
    this.#child = child;
    for (const stream of isStandard ? (["stderr"] as const) : (["stdout", "stderr"] as const)) {
      child[stream]?.setEncoding("utf8").on("data", (text) => onOutput(text, stream));
    }

    this.#questions = child.stdio[isStandard ? 0 : 3] as Writable;
    this.#answers = child.stdio[isStandard ? 1 : 3] as Readable;
    // A process that no longer listens may still have answered.
    this.#questions.on("error", () => {});
    this.#answers.setEncoding("utf8").on("data", (text) => this.#receive(text));
    this.#answers.on("error", () => this.stop()).on("end", () => this.#receiveEnd());

    this.gone = new Promise<number | null>((resolve) => {
      child.on("exit", resolve).on("error", () => resolve(null));
    }).then((code) => {
      // What it started could hold the channel open.
      if (HAS_PROCESS_GROUPS) this.#kill();
      this.#hasExited = true;
      return code;
    });
  }

  get isRunning(): boolean {
    return !this.#hasExited && !this.#isStopped;
  }

  /** It has written more than it was asked for. */
  get hasLinesLeft(): boolean {
    return this.#received.trim() !== "";
  }

  /** Gives the next line that is not blank, or else the reason why the process has been ended. */
  ask(line: string, seconds: number): Promise<string | NoAnswer> {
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
      if (!this.#isStopped) this.#questions.write(`${line}\n`);
      this.#receive("");
      if (this.#isStopped) this.#waiting?.({ kind: "crashed" });
    });
  }

  /** Ends the process at once. A question that is still open gets `fault`. */
  async stop(fault: NoAnswer = { kind: "crashed" }): Promise<void> {
    if (!this.#isStopped) this.#kill();
    this.#isStopped = true;
    for (const stream of [this.#questions, this.#answers, this.#child.stdio[3]]) stream?.destroy();
    this.#waiting?.(fault);
    await this.gone;
  }

  #kill(): void {
    if (!this.#hasExited && this.#child.pid) killWithChildren(this.#child.pid);
  }

  /** Lines wait in order, so it never matters how early one came. */
  #receive(text: string): void {
    this.#received = (this.#received + text).trimStart();
    const lineEnd = this.#received.indexOf("\n");
    const end = lineEnd < 0 && this.#received.length > LONGEST_LINE ? LONGEST_LINE : lineEnd;
    if (this.#waiting && end >= 0) {
      this.#waiting(this.#received.slice(0, end).trimEnd());
      this.#received = this.#received.slice(end);
    }

    if (this.#received.length > LONGEST_LINE) this.#answers.pause();
    else this.#answers.resume();
  }

  #receiveEnd(): void {
    this.#receive("\n");
    void this.stop();
  }
}
