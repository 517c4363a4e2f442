/** Another written bot in a run. Its faults are its own: it forfeits, and the run goes on. */
import { isLasting } from "../../../../arena/league.ts";
import { type Fault, ForfeitError, type UntrustedBot } from "../../../../arena/referee.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { SandboxedBot } from "./sandbox/sandboxedBot.ts";

export class SandboxedRival {
  /** Its first fault. */
  problem: Problem | null = null;
  /** One for each seat that it can take in a match, so that its copies share nothing. */
  readonly #copies: readonly SandboxedBot[];
  /** Once set, it forfeits every later match without being asked. */
  #lastingFault: Fault | null = null;

  private constructor(copies: readonly SandboxedBot[]) {
    this.#copies = copies;
  }

  static async connect(ports: readonly MessagePort[], code: string): Promise<SandboxedRival> {
    const copies = ports.map((port) => SandboxedBot.connect(port, code));
    return new SandboxedRival(await Promise.all(copies));
  }

  set onSlow(listener: SandboxedBot["onSlow"]) {
    for (const copy of this.#copies) copy.onSlow = listener;
  }

  /** Starts one of its copies afresh, for a new match. */
  async load(copy: number, seed: number): Promise<UntrustedBot> {
    const bot = this.#copies[copy];
    const loadProblem = this.#lastingFault ? null : await bot.load(seed);
    if (loadProblem) {
      this.problem ??= loadProblem;
      this.#lastingFault = { kind: "crashed" };
    }

    const fault = this.#lastingFault;
    return (view) => (fault ? Promise.reject(new ForfeitError(fault)) : bot.decide(view));
  }

  noteForfeit(fault: Fault): void {
    this.problem ??= fault;
    if (isLasting(fault)) this.#lastingFault ??= fault;
  }
}
