/** The bots that one referee process uses, behind one interface. */
import type { Contender } from "../../arena/referee.ts";
import { seededBot } from "../../core/bots.ts";
import type { Game } from "../../core/game.ts";
import { games } from "../../games/registry.ts";
import { FileBot } from "./fileBot.ts";
import type { LoadProblem, RefereeMessage, RunSettings } from "./jobs.ts";
import { MOST_OPEN_BOTS } from "./limits.ts";

/** An entrant of any kind. It plays one match at a time. */
export interface ArenaBot {
  /** Asked once before the run, so that a typing error is one message and not a hundred. */
  check(): Promise<LoadProblem | null>;
  /** Gives the function that the referee asks for moves. `seed` is for the bot's `random`. */
  startMatch(seed: number): Promise<Contender>;
  endMatch(): Promise<void>;
  /** Ends the bot's process at once, if it has one. The promise tells when it is gone. */
  close(): Promise<void>;
}

function builtInBot(game: Game, name: string): ArenaBot {
  return {
    check: async () => null,
    startMatch: async (seed) => seededBot(game, name, seed),
    endMatch: async () => {},
    close: async () => {},
  };
}

/** Keeps bots open between matches, because starting a process takes longer than most matches. */
export class BotPool {
  readonly #settings: RunSettings;
  readonly #send: (message: RefereeMessage) => void;
  /** By entrant. The one that has waited longest comes first. */
  readonly #open = new Map<number, ArenaBot>();

  constructor(settings: RunSettings, send: (message: RefereeMessage) => void) {
    this.#settings = settings;
    this.#send = send;
  }

  get(entrant: number): ArenaBot {
    const bot = this.#open.get(entrant) ?? this.#create(entrant);
    this.#open.delete(entrant);
    this.#open.set(entrant, bot);

    if (this.#open.size > MOST_OPEN_BOTS) {
      const [[oldestEntrant, oldestBot]] = this.#open;
      this.#open.delete(oldestEntrant);
      void oldestBot.close();
    }
    return bot;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((bot) => bot.close()));
  }

  #create(entrant: number): ArenaBot {
    const { game, entrants, timeoutSeconds } = this.#settings;
    const { name, bot } = entrants[entrant];
    if (typeof bot === "string") return builtInBot(games[game], bot);

    return new FileBot(bot, timeoutSeconds, {
      print: (text) => this.#send({ kind: "printed", text }),
      onTooMuch: () => this.#send({ kind: "printed-too-much", name }),
    });
  }
}
