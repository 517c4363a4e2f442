/** `exec:COMMAND`, a bot in any language: it reads a view a line, and writes a move a line. */
import { setImmediate as handleEvents, setTimeout as sleep } from "node:timers/promises";
import * as v from "valibot";
import { ForfeitError } from "../../arena/referee.ts";
import type { Ending, WrittenBot } from "./arenaBot.ts";
import { BotProcess, type Launch } from "./botProcess.ts";
import { MAX_MOVE_LENGTH } from "./limits.ts";
import { type Printer, PrintLimit } from "./printing.ts";
import { guarded, HAS_PROCESS_GROUPS } from "./processGroup.ts";
import { type LoadProblem, seedForProgram } from "./refereeProtocol.ts";

/** How a shell exits when it cannot find a command, or may not run it. */
const NOT_RUN_CODES = process.platform === "win32" ? [1, 9009] : [126, 127];
/** A shell takes far less than this to find that out. */
const NOT_RUN_MS = 500;

const jsonString = v.pipe(v.string(), v.parseJson(), v.string());

/** A move is bare text, or a JSON string. */
function moveIn(line: string): string {
  const quoted = line.startsWith('"') ? v.safeParse(jsonString, line) : undefined;
  return (quoted?.success ? quoted.output : line).slice(0, MAX_MOVE_LENGTH);
}

function launchOf(command: string): Launch {
  const program = HAS_PROCESS_GROUPS
    ? guarded("/bin/sh", ["-c", command])
    : { command, args: [], shell: true };
  // Python would hold its moves back until it had many to write.
  return { ...program, env: { PYTHONUNBUFFERED: "1" }, channel: "standard" };
}

export class CommandBot implements WrittenBot {
  readonly #command: string;
  readonly #timeoutSeconds: number;
  readonly #printer: Printer;
  readonly #printLimit: PrintLimit;
  #process: BotProcess | undefined;

  constructor(command: string, timeoutSeconds: number, printer: Printer) {
    this.#command = command;
    this.#timeoutSeconds = timeoutSeconds;
    this.#printer = printer;
    this.#printLimit = new PrintLimit(printer);
  }

  /** A command that starts and then fails passes, and will forfeit its matches. */
  async check(): Promise<LoadProblem | null> {
    const code = await Promise.race([this.#runningProcess().gone, sleep(NOT_RUN_MS)]);
    await handleEvents();
    return code && NOT_RUN_CODES.includes(code) ? { kind: "command-not-run" } : null;
  }

  async startMatch(seed: number): Promise<(view: unknown) => Promise<string>> {
    this.#printLimit.startMatch();
    const bot = this.#runningProcess();
    let newMatch: object | undefined = { seed: seedForProgram(seed) };

    return async (view) => {
      const line = JSON.stringify({ ...(view as object), newMatch });
      newMatch = undefined;
      const answer = await bot.ask(line, this.#timeoutSeconds);
      if (typeof answer !== "string") throw new ForfeitError(answer);
      return moveIn(answer);
    };
  }

  /** A line that is left over, or still on its way, must not be a move of the next match. */
  async endMatch({ hasForfeited }: Ending): Promise<undefined> {
    // The bot's last output may arrive just after its move.
    await handleEvents();
    const hasLinesLeft = this.#process?.hasLinesLeft;
    if (hasLinesLeft) this.#printer.warn("extra-lines");
    if (hasLinesLeft || hasForfeited) await this.close();
  }

  async close(): Promise<void> {
    await this.#process?.stop();
  }

  #runningProcess(): BotProcess {
    if (this.#process?.isRunning) return this.#process;

    void this.close();
    this.#process = new BotProcess(launchOf(this.#command), (text) => this.#printLimit.pass(text));
    return this.#process;
  }
}
