import type { SnakeView } from "../../../games/snake/rules.ts";
import type { SnakeMatch } from "./recordRuns.ts";

/** An earlier run, played again in step with the player. In a match of its own, it meets nobody. */
export class Ghost {
  readonly #moves: readonly string[];
  readonly #match: SnakeMatch;
  #played = 0;
  #view: SnakeView;

  constructor(run: SnakeMatch) {
    this.#moves = run.moves;
    this.#match = run.at(0);
    this.#view = this.#match.view();
  }

  /** Where it was after `steps`, or where it ended. It only goes forward. */
  after(steps: number): SnakeView {
    const wanted = Math.min(steps, this.#moves.length);
    if (this.#played < wanted) {
      while (this.#played < wanted) this.#match.play(this.#moves[this.#played++]);
      this.#view = this.#match.view();
    }
    return this.#view;
  }
}
