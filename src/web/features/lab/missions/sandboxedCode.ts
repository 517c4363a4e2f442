/** A pupil's code in the sandbox, whose functions are called by name. */

import { isLasting } from "../../../../arena/league.ts";
import { CodeError, type PupilCode } from "../../../play/missions/mission.ts";
import { unpackValue } from "../../../play/missions/values.ts";
import type { Problem } from "../bot/sandbox/protocol.ts";
import { PrintLog, SandboxedBot } from "../bot/sandbox/sandboxedBot.ts";

export class SandboxedCode implements PupilCode {
  /** The last thing that went wrong since the file was loaded. */
  problem: Problem | null = null;
  /** What was printed since then. A line's `move` counts the calls. */
  readonly printLog = new PrintLog();
  readonly bot: Promise<SandboxedBot>;
  readonly #needs: readonly string[];
  /** The sandbox takes one request at a time. */
  #lastRequest: Promise<unknown> = Promise.resolve();
  /** Code that hung would hang again, so it is not asked again. */
  #hang: Problem | null = null;

  /** `port` leads into a sandbox, and `needs` are the names that `source` must export. */
  constructor(port: MessagePort, source: string, needs: readonly string[]) {
    this.bot = SandboxedBot.connect(port, source, this.printLog);
    this.#needs = needs;
  }

  get hasHung(): boolean {
    return this.#hang !== null;
  }

  load(seed = 1): Promise<void> {
    return this.#inTurn(async (bot) => {
      this.printLog.lines.length = 0;
      this.printLog.move = 0;
      this.problem = null;
      const problem = await bot.load(seed, this.#needs);
      if (problem) this.#fail(problem);
    });
  }

  call(name: string, ...args: unknown[]): Promise<unknown> {
    return this.#inTurn(async (bot) => {
      this.printLog.move++;
      const answer = await bot.call(name, args);
      if (typeof answer !== "string") return this.#fail(answer);
      try {
        return unpackValue(answer);
      } catch {
        return this.#fail({ kind: "crashed" });
      }
    });
  }

  #inTurn<Result>(request: (bot: SandboxedBot) => Promise<Result>): Promise<Result> {
    const result = this.#lastRequest.then(async () =>
      this.#hang ? this.#fail(this.#hang) : request(await this.bot),
    );
    this.#lastRequest = result.catch(() => undefined);
    return result;
  }

  #fail(problem: Problem): never {
    this.problem = problem;
    if (isLasting(problem)) this.#hang = problem;
    throw new CodeError(problem.kind);
  }
}
