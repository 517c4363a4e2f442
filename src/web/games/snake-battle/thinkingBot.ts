/** One of the game's bots in a seat. It thinks about each turn while that turn is on the screen. */
import type { Bot } from "../../../core/game.ts";
import { createRandom } from "../../../core/random.ts";
import { bots } from "../../../games/snake-battle/bots/bots.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import { drawSeed } from "../../../library.ts";
import type { BotOrder } from "../../play/bots.worker.ts";

/** Asks a bot for its move away from the page's thread. Each seat has a worker of its own. */
export type AskBot = (order: BotOrder, view: SnakeBattleView) => Promise<string>;

export class ThinkingBot {
  readonly #ask: AskBot;
  readonly #order: BotOrder;
  /** Moves at once, in the page. Only `best` is too slow for that, and `medium` takes its place. */
  readonly #standIn: Bot<SnakeBattleView>;
  #answer: { readonly turn: number; readonly move: string } | null = null;
  #isBusy = false;
  #hasFailed = false;

  constructor(name: string, ask: AskBot) {
    const seed = drawSeed();
    this.#ask = ask;
    this.#order = { gameId: "snake-battle", name, seed };
    this.#standIn = bots[name === "best" ? "medium" : name](createRandom(seed, "stand-in"));
  }

  /** A bot that is still busy with an earlier turn is not asked, so questions never pile up. */
  think(view: SnakeBattleView): void {
    if (this.#isBusy || this.isReadyFor(view)) return;
    this.#isBusy = true;
    this.#ask(this.#order, view).then(
      (move) => {
        this.#answer = { turn: view.turn, move };
        this.#isBusy = false;
      },
      () => {
        this.#hasFailed = true;
      },
    );
  }

  /** Whether there is nothing to gain by waiting for it. */
  isReadyFor({ turn }: SnakeBattleView): boolean {
    return this.#hasFailed || this.#answer?.turn === turn;
  }

  /** Its answer, or the stand-in's if it is late. */
  moveFor(view: SnakeBattleView): string {
    return this.#answer?.turn === view.turn ? this.#answer.move : this.#standIn(view);
  }
}
