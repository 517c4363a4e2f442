/** The seat of a written bot in one match. Its answers come later, and may be no moves. */
import type { Fault } from "../../arena/referee.ts";
import type { Match } from "../../core/match.ts";
import type { WrittenPlayer } from "./writtenBots.ts";

interface Question {
  /** Undo puts another object in its place, which makes the question stale. */
  readonly match: Match;
  readonly answered: Promise<void>;
  answer?: string | Fault;
}

export class WrittenSeat {
  readonly player: WrittenPlayer;
  readonly #seed: number;
  #question: Question | undefined;

  constructor(player: WrittenPlayer, seed: number) {
    this.player = player;
    this.#seed = seed;
  }

  /** Asks for a move, unless it has been asked for already. */
  ask(match: Match, view: unknown): Question {
    if (this.#question?.match === match) return this.#question;

    const question: Question = {
      match,
      answered: this.player.ask(match, this.#seed, view).then((answer) => {
        question.answer = answer;
      }),
    };
    this.#question = question;
    return question;
  }

  /** Gives the answer once, or `undefined` while the bot is thinking. */
  take(match: Match, view: unknown): string | Fault | undefined {
    const { answer } = this.ask(match, view);
    if (answer !== undefined) this.#question = undefined;
    return answer;
  }
}
