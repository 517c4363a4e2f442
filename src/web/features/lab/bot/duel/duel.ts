/** One match between the player and their bot. It is neither saved nor counted. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Referee } from "../../../../../arena/referee.ts";
import { type GameOf, otherSeat, type Seat } from "../../../../../core/game.ts";
import { Match } from "../../../../../core/match.ts";
import { drawSeed } from "../../../../../library.ts";
import { reportSandboxFailure } from "../job.ts";
import { openSandbox } from "../sandbox/frame.ts";
import type { Problem } from "../sandbox/protocol.ts";
import { SandboxedBot } from "../sandbox/sandboxedBot.ts";
import type { Workshop } from "../workshop.ts";

export class Duel<Setup, View> {
  readonly match: Match<Setup, View>;
  /** The player's. */
  readonly seat: Seat;
  readonly #workshop: Workshop;
  readonly #pauseMs: number;
  readonly #view;
  readonly #over = new AbortController();
  #wake: (() => void) | undefined;

  /** `pauseMs` lets the player see their own move land before the bot replies. */
  constructor(workshop: Workshop, seat: Seat, pauseMs: number) {
    this.match = new Match(workshop.game as GameOf<Setup, View>, workshop.setup, drawSeed());
    this.seat = seat;
    this.#workshop = workshop;
    this.#pauseMs = pauseMs;
    this.#view = signal(this.match.view(seat));
  }

  get view(): View {
    return this.#view.value;
  }

  play(move: string): void {
    this.match.play(move, this.seat);
    this.#changed();
  }

  async run(): Promise<void> {
    const { code } = this.#workshop.file;
    const bot = await SandboxedBot.connect(openSandbox(this.#over.signal), code);
    const loadProblem = await bot.load(drawSeed());
    if (this.#over.signal.aborted) return;
    if (loadProblem) {
      this.#report(loadProblem, code);
      this.#workshop.stopPlaying();
      return;
    }

    const contender = (view: unknown): Promise<string> => this.#whileOn(bot.decide(view));
    const referee = new Referee(this.match, [contender, contender], () => performance.now());
    while (!this.match.outcome) {
      // Where both may move, the bot waits, so that it never changes what the player is arranging.
      if (this.match.toMove.includes(this.seat)) {
        await new Promise<void>((wake) => {
          this.#wake = wake;
        });
        continue;
      }
      await this.#whileOn(new Promise((resolve) => setTimeout(resolve, this.#pauseMs)));
      await referee.step(otherSeat(this.seat));
      if (referee.result?.forfeit) this.#report(referee.result.forfeit.fault, code);
      this.#changed();
    }
  }

  end(): void {
    this.#over.abort();
  }

  /** Never settles if the player has left or resigned meanwhile. */
  #whileOn<Value>(work: Promise<Value>): Promise<Value> {
    return work.finally(() => (this.#over.signal.aborted ? new Promise(() => {}) : undefined));
  }

  #report(problem: Problem, code: string): void {
    this.#workshop.duelProblem.value = problem;
    this.#workshop.point(problem, code);
  }

  #changed(): void {
    this.#view.value = this.match.view(this.seat);
    if (this.match.outcome) this.end();
    this.#wake?.();
  }
}

/** Gives the duel under way, and a function that starts the next with the seats swapped. */
export function useDuel<Setup, View>(
  workshop: Workshop,
  pauseMs: number,
): [Duel<Setup, View>, () => void] {
  const [duel, setDuel] = useState(() => new Duel<Setup, View>(workshop, 0, pauseMs));
  useEffect(() => {
    let isLeft = false;
    workshop.duelProblem.value = null;
    duel.run().catch((error) => isLeft || reportSandboxFailure(error));
    return () => {
      isLeft = true;
      duel.end();
    };
  }, [duel]);

  return [duel, () => setDuel(new Duel(workshop, otherSeat(duel.seat), pauseMs))];
}
