/** The arena's hold on one player process: it gives it jobs, and replaces it if a bot breaks it. */
import { type ChildProcess, fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { closeSync, ftruncateSync, openSync, unlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Fault } from "../../arena/referee.ts";
import type { Fixture } from "../../arena/schedule.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { Mistake } from "../mistake.ts";
import { language } from "../terminal.ts";
import type { BotFile } from "./botFile.ts";
import type { Answers, Briefing, Job, MatchJob } from "./jobs.ts";
import { readEntry } from "./logbook.ts";

const MEMORY_LIMIT_MB = 1024;
const CRASHED: Fault = { kind: "crashed" };
/** How Node begins the page of native stack that it prints when memory runs out. */
const DYING_WORDS = /^(<--- Last few GCs|# Fatal|FATAL ERROR)/m;
const LOOK_EVERY_MS = 50;
const NODE_FLAGS = [
  "--experimental-vm-modules",
  "--no-warnings",
  // The cache would hold on to every match's copy of a bot, with all its variables.
  "--no-compilation-cache",
  `--max-old-space-size=${MEMORY_LIMIT_MB}`,
];

type Stop = NonNullable<MatchJob["stop"]>;

export interface PlayerOptions {
  readonly briefing: Briefing;
  readonly timeoutSeconds: number;
  /** Gets what bots print. */
  readonly print: (text: string) => void;
}

export class PlayerProcess {
  readonly #options: PlayerOptions;
  readonly #logbook = openScratchFile();
  #child: ChildProcess | undefined;

  constructor(options: PlayerOptions) {
    this.#options = options;
  }

  /** Each new try stops at an earlier move than the last, so there is an end to them. */
  async play(fixture: Fixture): Promise<Answers["match"]> {
    let stop: Stop | undefined;
    for (;;) {
      const answer = await this.#attempt<Answers["match"]>({ kind: "match", fixture, stop });
      if ("result" in answer) return answer;
      stop = answer;
    }
  }

  async check(file: BotFile): Promise<Answers["check"]> {
    const answer = await this.#attempt<Answers["check"]>({ kind: "check", file });
    return { isBot: false, ...answer };
  }

  close(): void {
    this.#child?.removeAllListeners("exit").kill("SIGKILL");
    closeSync(this.#logbook);
  }

  #start(): ChildProcess {
    ftruncateSync(this.#logbook);
    const child = fork(new URL("./player.js", import.meta.url), {
      execArgv: NODE_FLAGS,
      stdio: ["ignore", "pipe", "pipe", "ipc", this.#logbook],
    });
    child.stdout?.setEncoding("utf8").on("data", this.#options.print);
    child.stderr?.setEncoding("utf8").on("data", (output: string) => {
      if (DYING_WORDS.test(output)) child.stderr?.destroy();
      else this.#options.print(output);
    });
    child.on("exit", () => {
      this.#child = undefined;
    });

    child.send(this.#options.briefing);
    return child;
  }

  /** Gives the job's answer, or else the move at which a bot file hung or crashed. */
  #attempt<Answer>(job: Job): Promise<Answer | Stop> {
    this.#child ??= this.#start();
    const child = this.#child;
    const seconds = this.#options.timeoutSeconds;

    return new Promise((resolve, reject) => {
      let hung: Stop | undefined;
      const watchdog = this.#watch(seconds, (move) => {
        hung = { move, fault: { kind: "timeout", seconds } };
        child.off("message", onAnswer).kill("SIGKILL");
      });

      const onAnswer = (answer: Answer): void => {
        clearInterval(watchdog);
        child.off("exit", onExit);
        resolve(answer);
      };
      const onExit = (): void => {
        clearInterval(watchdog);
        const stop = hung ?? { move: readEntry(this.#logbook).move, fault: CRASHED };
        if (stop.move > 0) resolve(stop);
        else reject(new Mistake(arenaMessages[language].playerLost));
      };
      child.once("message", onAnswer).once("exit", onExit);
      child.send(job);
    });
  }

  /** Counts looks and not the clock, so that a laptop that slept forfeits nothing. */
  #watch(seconds: number, onHang: (move: number) => void): NodeJS.Timeout {
    let seen = { call: 0, looks: 0 };

    const watchdog = setInterval(() => {
      const { call, move } = readEntry(this.#logbook);
      seen = { call, looks: call === seen.call && move > 0 ? seen.looks + 1 : 0 };
      if (seen.looks * LOOK_EVERY_MS < seconds * 1000) return;

      clearInterval(watchdog);
      onHang(move);
    }, LOOK_EVERY_MS).unref();
    return watchdog;
  }
}

/** It has no name once open, so nothing is left behind however the arena ends. */
function openScratchFile(): number {
  const path = join(tmpdir(), `recreio-${randomUUID()}`);
  const descriptor = openSync(path, "wx+");
  unlinkSync(path);
  return descriptor;
}
