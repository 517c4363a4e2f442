/** Starts a referee process, and gives it one request at a time. */
import { type ChildProcess, fork } from "node:child_process";
import { arenaMessages } from "../../messages/arena.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import { MAX_PRINTED_CHARACTERS } from "./limits.ts";
import type { Answers, RefereeMessage, RefereeRequest, RunSettings } from "./refereeProtocol.ts";

const text = arenaMessages[language];

export class RefereeProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  #hasEnded = false;
  #waiting: { resolve(answer: unknown): void; reject(error: Error): void } | undefined;

  /** `print` gets what bots print. */
  constructor(settings: RunSettings, print: (output: string) => void) {
    this.#child = fork(new URL("./refereeMain.js", import.meta.url), {
      execArgv: [],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.#child.on("message", (message: RefereeMessage) => {
      if (message.kind === "answer") this.#waiting?.resolve(message.answer);
      else if (message.kind === "printed") print(message.text);
      else print(`\n${text.printedTooMuch(message.name, MAX_PRINTED_CHARACTERS)}\n`);
    });

    this.#ended = new Promise<void>((resolve) => {
      this.#child.on("exit", () => resolve()).on("error", () => resolve());
    }).then(() => {
      this.#hasEnded = true;
      this.#waiting?.reject(new UserError(text.refereeLost));
    });
    this.#child.send(settings);
  }

  async ask<Asked extends RefereeRequest>(request: Asked): Promise<Answers[Asked["kind"]]> {
    if (this.#hasEnded) throw new UserError(text.refereeLost);

    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#child.send(request);
    });
  }

  /** Tells the process to end its bots and then itself. The promise tells when it has. */
  close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    return this.#ended;
  }
}
