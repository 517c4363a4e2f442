/** A player's bot as the referee sees it: a message port that may send anything, or nothing. */

import * as v from "valibot";
import { MOVE_SECONDS } from "../../../../../arena/botLimits.ts";
import { ForfeitError } from "../../../../../arena/referee.ts";
import { type Problem, type Reply, type Request, replySchema, type Task } from "./protocol.ts";

/** Starting the sandbox is not the bot's time. This only ends a wait for one that never comes. */
const START_SECONDS = 30;

const LINES_A_MOVE = 50;
const LINES_A_MATCH = 20_000;

type Answer =
  Exclude<Reply, { kind: "printed" }> | Extract<Problem, { kind: "timeout" | "crashed" }>;

export class SandboxedBot {
  readonly #port: MessagePort;
  readonly #code: string;
  readonly #printLog: PrintLog | undefined;
  #settle: ((answer: Answer) => void) | null = null;
  #linesLeft = 0;

  private constructor(port: MessagePort, code: string, printLog?: PrintLog) {
    this.#port = port;
    this.#code = code;
    this.#printLog = printLog;
    port.onmessage = ({ data }) => this.#receive(data);
  }

  static async connect(
    port: MessagePort,
    code: string,
    printLog?: PrintLog,
  ): Promise<SandboxedBot> {
    const bot = new SandboxedBot(port, code, printLog);
    const { kind } = await bot.#nextAnswer(START_SECONDS);
    if (kind !== "ready") throw new Error("The sandbox did not start.");
    return bot;
  }

  /** Runs the file afresh, for a new match. */
  async load(seed: number): Promise<Problem | null> {
    const answer = await this.#ask({ kind: "load", code: this.#code, seed });
    if (answer.kind === "ready") return null;
    return answer.kind === "move" ? { kind: "crashed" } : answer;
  }

  /** Gives a move, or throws a `ForfeitError`. */
  async decide(view: unknown): Promise<string> {
    const answer = await this.#ask({ kind: "move", view });
    if (answer.kind === "move") return answer.move;

    const isFault =
      answer.kind === "threw" || answer.kind === "no-move" || answer.kind === "timeout";
    throw new ForfeitError(isFault ? answer : { kind: "crashed" });
  }

  async #ask(request: Task): Promise<Answer> {
    const lines = this.#printLog?.allowance() ?? 0;
    // One more says that the rest are left out. Lines of an earlier move may still be on their way.
    this.#linesLeft += lines + 1;
    this.#port.postMessage({ ...request, lines } satisfies Request);

    const answer = await this.#nextAnswer(MOVE_SECONDS);
    if (!("line" in answer) || !answer.line) return answer;

    // A bracket left open is noticed only in the line that the sandbox adds after the last.
    return { ...answer, line: Math.min(answer.line, this.#code.trimEnd().split("\n").length) };
  }

  #nextAnswer(seconds: number): Promise<Answer> {
    return new Promise((resolve) => {
      const giveUp = (): void => this.#disconnect({ kind: "timeout", seconds });
      const timer = setTimeout(giveUp, seconds * 1000);
      this.#settle = (answer) => {
        clearTimeout(timer);
        this.#settle = null;
        resolve(answer);
      };
    });
  }

  #receive(data: unknown): void {
    const { success, output: reply } = v.safeParse(replySchema, data);
    if (success && reply.kind === "printed" && this.#linesLeft-- > 0) {
      this.#printLog?.print(reply.text);
    } else if (success && reply.kind !== "printed" && this.#settle) this.#settle(reply);
    else this.#disconnect({ kind: "crashed" });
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
