/** A player's bot as the referee sees it: a message port that may send anything, or nothing. */

import * as v from "valibot";
import { MOVE_SECONDS } from "../../../../../arena/botLimits.ts";
import { type Fault, ForfeitError } from "../../../../../arena/referee.ts";
import { toJavaScript } from "../../../../../botCode/parse.ts";
import { addAids } from "../../../../../botCode/slips/addAids.ts";
import type { AidedProgram } from "../../../../../botCode/slips/program.ts";
import type { Slip } from "../../../../../botCode/slips/slip.ts";
import { SLOWDOWN } from "../../../../../botCode/slips/watcher.ts";
import { findSyntaxProblem } from "../../../../../botCode/syntaxProblem.ts";
import { quote } from "../../../../../core/errors.ts";
import {
  type Problem,
  type Reply,
  type Request,
  replySchema,
  type Task,
  type TournamentRules,
} from "./protocol.ts";

/** Starting the sandbox is not the bot's time. This only ends a wait for one that never comes. */
const START_SECONDS = 30;

/** The sandbox stops a late bot itself, and names the loop. This ends the wait where it cannot. */
const SILENT_SECONDS = SLOWDOWN * MOVE_SECONDS + 2;

/** In a tournament, the wait for a sandbox that has shown that it is following a slow bot. */
const PATIENT_SECONDS = 60;

const MOST_WARNINGS = 5;
const LINES_A_MOVE = 50;
const LINES_A_MATCH = 20_000;

type Answer =
  | Exclude<Reply, { kind: "printed" | "warning" | "slow" | "stopped" }>
  | Extract<Problem, { kind: "timeout" | "crashed" }>;

/** The code as the sandbox runs it, or why it cannot run. */
export type Prepared = AidedProgram | Problem;

export function prepare(code: string): Prepared {
  const syntaxProblem = findSyntaxProblem(code);
  if (syntaxProblem) return syntaxProblem;

  const program = addAids(toJavaScript(code));
  const foreign = program.foreignImport;
  return foreign
    ? { kind: "foreign-import", name: quote(foreign.name), line: foreign.line }
    : program;
}

function answerOfStop(cause: Slip): Answer {
  const place = { line: cause.line, cause };
  if (cause.kind === "too-big") return { kind: "crashed", ...place };
  return { kind: "timeout", seconds: MOVE_SECONDS, ...place };
}

export class SandboxedBot {
  /** The slips that threw nothing, in all of its matches so far. */
  readonly warnings: Slip[] = [];
  /** Hears which line keeps the bot busy, when an answer is taking seconds. */
  onSlow?: (line: number | undefined) => void;
  tournament?: TournamentRules;
  readonly #port: MessagePort;
  readonly #program: Prepared;
  readonly #printLog: PrintLog | undefined;
  #settle: ((answer: Answer) => void) | null = null;
  #linesLeft = 0;
  #isSlow = false;
  #lineOfLastMove: number | undefined;

  private constructor(port: MessagePort, code: string | Prepared, printLog?: PrintLog) {
    this.#port = port;
    this.#program = typeof code === "string" ? prepare(code) : code;
    this.#printLog = printLog;
    port.onmessage = ({ data }) => this.#receive(data);
  }

  static async connect(
    port: MessagePort,
    code: string | Prepared,
    printLog?: PrintLog,
  ): Promise<SandboxedBot> {
    const bot = new SandboxedBot(port, code, printLog);
    const { kind } = await bot.#nextAnswer(START_SECONDS);
    if (kind !== "ready") throw new Error("The sandbox did not start.");
    return bot;
  }

  /** Runs the file afresh, for a new match. */
  async load(seed: number, needs: readonly string[] = ["default"]): Promise<Problem | null> {
    if ("kind" in this.#program) return this.#program;

    const { tournament } = this;
    const answer = await this.#ask({
      kind: "load",
      program: this.#program,
      seed,
      needs,
      tournament,
    });
    if (answer.kind === "ready") return null;
    return answer.kind === "move" || answer.kind === "value" ? { kind: "crashed" } : answer;
  }

  /** Calls a function that the file exports. Its result comes as `packValue` made it. */
  async call(name: string, args: readonly unknown[]): Promise<string | Problem> {
    const answer = await this.#ask({ kind: "call", name, args });
    if (answer.kind === "value") return answer.packed;
    return answer.kind === "ready" || answer.kind === "move" ? { kind: "crashed" } : answer;
  }

  /** Gives a move, or throws a `ForfeitError`. */
  async decide(view: unknown): Promise<string> {
    const answer = await this.#ask({ kind: "move", view });
    if (answer.kind === "ready" || answer.kind === "no-bot" || answer.kind === "value")
      throw new ForfeitError({ kind: "crashed" });
    if (answer.kind !== "move") throw new ForfeitError(answer);

    this.#lineOfLastMove = answer.line;
    return answer.move;
  }

  /** Only the referee knows that a move is illegal, and only the sandbox which line returned it. */
  locate(fault: Fault): Problem {
    return fault.kind === "illegal" ? { ...fault, line: this.#lineOfLastMove } : fault;
  }

  #ask(request: Task): Promise<Answer> {
    const lines = this.#printLog?.allowance() ?? 0;
    // One more says that the rest are left out. Lines of an earlier move may still be on their way.
    this.#linesLeft += lines + 1;
    this.#isSlow = false;
    this.#port.postMessage({ ...request, lines } satisfies Request);

    return this.#nextAnswer(SILENT_SECONDS);
  }

  #nextAnswer(seconds: number): Promise<Answer> {
    return new Promise((resolve) => {
      // Seconds are counted one by one, so that a frozen tab or a sleeping computer adds none.
      let waited = 0;
      const timer = setInterval(() => {
        const limit = this.tournament && this.#isSlow ? PATIENT_SECONDS : seconds;
        if (++waited >= limit) this.#disconnect({ kind: "timeout", seconds: MOVE_SECONDS });
      }, 1000);
      this.#settle = (answer) => {
        clearInterval(timer);
        this.#settle = null;
        resolve(answer);
      };
    });
  }

  #receive(data: unknown): void {
    const { success, output: reply } = v.safeParse(replySchema, data);
    if (!success || !this.#accept(reply)) this.#disconnect({ kind: "crashed" });
  }

  /** Gives false for a reply that the sandbox itself would not have sent now. */
  #accept(reply: Reply): boolean {
    switch (reply.kind) {
      case "warning":
        this.#warn(reply.slip);
        return true;
      case "printed":
        if (this.#linesLeft-- <= 0) return false;
        this.#printLog?.print(reply.text);
        return true;
      case "slow":
        if (this.#isSlow) return false;
        this.#isSlow = true;
        this.onSlow?.(reply.line);
        return true;
      default:
        if (!this.#settle) return false;
        this.#settle(reply.kind === "stopped" ? answerOfStop(reply.cause) : reply);
        return true;
    }
  }

  #warn(slip: Slip): void {
    const isNew = !this.warnings.some(({ line, name }) => line === slip.line && name === slip.name);
    if (isNew && this.warnings.length < MOST_WARNINGS) this.warnings.push(slip);
  }

  /** A later message could not be matched to its request, so the port is closed. */
  #disconnect(answer: Answer): void {
    this.#port.close();
    this.#settle?.(answer);
  }
}

export interface PrintedLine {
  /** From 1; 0 while the file loads. */
  readonly move: number;
  /** `null` where lines were left out. */
  readonly text: string | null;
}

/** What a bot printed in one match, each line under the move that it was working on. */
export class PrintLog {
  readonly lines: PrintedLine[] = [];
  move = 0;

  /** How many lines the bot may print before its next answer. */
  allowance(): number {
    return this.lines.length < LINES_A_MATCH ? LINES_A_MOVE : 0;
  }

  print(text: string | null): void {
    const saysNothingNew = text === null && this.lines.at(-1)?.text === null;
    if (!saysNothingNew) this.lines.push({ move: this.move, text });
  }
}
