/** Keeps a track-2 program running in the sandbox, and feeds it a board's inputs. */
import { type Signal, signal } from "@preact/signals";
import { drawSeed } from "../../../../library.ts";
import type { Program } from "../../../play/missions/mission.ts";
import { openSandbox } from "../bot/sandbox/frame.ts";
import type { Problem } from "../bot/sandbox/protocol.ts";
import type { PrintedLine } from "../bot/sandbox/sandboxedBot.ts";
import { SandboxedCode } from "./sandboxedCode.ts";

/** Inputs past this many are dropped, so that a slow program never falls far behind its clock. */
const MOST_WAITING = 4;
const MOST_PRINTED = 100;

export class LiveProgram {
  /** Until the program has started, it is what the game makes of no scene at all. */
  readonly scene: Signal<unknown>;
  readonly isLive = signal(false);
  /** The last error in this game. The game goes on after one, unless its code hung. */
  readonly problem = signal<Problem | null>(null);
  /** The last lines that it printed. */
  readonly printed = signal<readonly PrintedLine[]>([]);
  readonly #program: Program;
  #sandbox = new AbortController();
  #code: SandboxedCode | null = null;
  #source = "";
  #waiting = 0;

  constructor(program: Program) {
    this.#program = program;
    this.scene = signal(program.readScene(undefined));
  }

  /** Ends what was running, and starts a game of `source`. */
  async run(source: string, seed = drawSeed()): Promise<void> {
    this.stop();
    this.#sandbox = new AbortController();
    const code = new SandboxedCode(openSandbox(this.#sandbox.signal), source, ["start", "act"]);
    this.#code = code;
    this.#source = source;
    this.#waiting = 0;
    this.problem.value = null;
    this.printed.value = [];

    const hasStarted = await this.#show(code, async () => {
      await code.load(seed);
      return code.call("start", seed);
    });
    if (code === this.#code) this.isLive.value = hasStarted;
  }

  /** A new game of the same code. */
  restart(): Promise<void> {
    return this.run(this.#source);
  }

  /** An arrow function, so that it can be handed to a board as it is. */
  readonly send = async (input: unknown): Promise<void> => {
    const code = this.#code;
    if (!code || !this.isLive.peek() || this.#waiting >= MOST_WAITING) return;

    this.#waiting++;
    await this.#show(code, () => code.call("act", input));
    if (code === this.#code) this.#waiting--;
  };

  /** Call it when the board leaves the page. */
  stop(): void {
    this.#sandbox.abort();
    this.#code = null;
    this.isLive.value = false;
  }

  /** Shows the scene that `ask` gives, or its problem. An answer from an earlier run is dropped. */
  async #show(code: SandboxedCode, ask: () => Promise<unknown>): Promise<boolean> {
    const [answer] = await Promise.allSettled([ask()]);
    if (code !== this.#code) return false;

    const lines = code.printLog.lines.splice(0);
    if (lines.length > 0)
      this.printed.value = [...this.printed.value, ...lines].slice(-MOST_PRINTED);

    if (answer.status === "fulfilled") this.scene.value = this.#program.readScene(answer.value);
    else this.problem.value = code.problem ?? { kind: "crashed" };
    if (code.hasHung) this.stop();
    return answer.status === "fulfilled";
  }
}
