/** The bots that one referee process uses, behind one interface. */
import type { UntrustedBot } from "../../arena/referee.ts";
import type { ServerTally } from "../../arena/serverProblems.ts";
import { seededBot } from "../../core/bots.ts";
import type { Game, Seat } from "../../core/game.ts";
import type { ServerApi, ServerMatch } from "../../core/serverApi.ts";
import { games } from "../../games/registry.ts";
import { CommandBot } from "./commandBot.ts";
import { FileBot } from "./fileBot.ts";
import type { Printer } from "./printing.ts";
import {
  isFile,
  isServer,
  type LoadProblem,
  type RefereeMessage,
  type RunSettings,
  type WrittenEntrant,
} from "./refereeProtocol.ts";
import { ServerBot } from "./serverBot.ts";

/** A seat in a match under way. A server is told more than the view, and also outside its turns. */
export interface Place {
  readonly seat: Seat;
  view(): unknown;
  /** Shared by all seats of the match. */
  readonly serverMatch: ServerMatch;
}

export interface Ending {
  readonly hasForfeited: boolean;
}

/** An entrant of any kind. It plays one match at a time. */
export interface ArenaBot {
  /** Asked once before the run, so that a typing error is one message and not a hundred. */
  check?(): Promise<LoadProblem | null>;
  /** Gives the function that the referee asks for moves. `seed` is for the bot's `random`. */
  startMatch(seed: number, place: Place): Promise<UntrustedBot>;
  /** A server gives the count of its answers. */
  endMatch?(place: Place & Ending): Promise<ServerTally | undefined>;
  /** Ends the bot's process at once, if it has one. The promise tells when it is gone. */
  close(): Promise<void>;
}

/** A file or a command. It needs only its views, so `recreio play` can seat it too. */
export interface WrittenBot extends ArenaBot {
  check(): Promise<LoadProblem | null>;
  startMatch(seed: number): Promise<(view: unknown) => Promise<string>>;
  endMatch(ending: Ending): Promise<undefined>;
}

export function openWrittenBot(
  bot: WrittenEntrant["bot"],
  timeoutSeconds: number,
  printer: Printer,
): WrittenBot {
  if (isFile(bot)) return new FileBot(bot, timeoutSeconds, printer);
  return new CommandBot(bot.command, timeoutSeconds, printer);
}

/** Keeps bots open between matches, because starting a process takes longer than most matches. */
export class BotPool {
  readonly #settings: RunSettings;
  readonly #send: (message: RefereeMessage) => void;
  /** By entrant and copy. The one that has waited longest comes first. */
  readonly #open = new Map<string, ArenaBot>();

  constructor(settings: RunSettings, send: (message: RefereeMessage) => void) {
    this.#settings = settings;
    this.#send = send;
  }

  /** By seat. An entrant that has several seats gets a separate copy for each. */
  botsFor(entrants: readonly number[]): ArenaBot[] {
    return entrants.map((entrant, seat) => {
      const copy = entrants.slice(0, seat).filter((other) => other === entrant).length;
      return this.get(entrant, copy);
    });
  }

  get(entrant: number, copy = 0): ArenaBot {
    const key = `${entrant}/${copy}`;
    const bot = this.#open.get(key) ?? this.#create(entrant);
    this.#open.delete(key);
    this.#open.set(key, bot);

    if (this.#open.size > this.#settings.mostOpenBots) {
      const [[oldestKey, oldestBot]] = this.#open;
      this.#open.delete(oldestKey);
      void oldestBot.close();
    }
    return bot;
  }

  async close(): Promise<void> {
    await Promise.all([...this.#open.values()].map((bot) => bot.close()));
  }

  #create(entrant: number): ArenaBot {
    const { entrants, timeoutSeconds } = this.#settings;
    const game: Game = games[this.#settings.game];
    const { name, bot, foundAt } = entrants[entrant];
    if (typeof bot === "string") {
      return { startMatch: async (seed) => seededBot(game, bot, seed), close: async () => {} };
    }
    if (isServer(bot)) return new ServerBot(bot.address, game.description?.serverApi as ServerApi);

    // What a whole class prints would bury the progress and the report.
    if (foundAt) return openWrittenBot(bot, timeoutSeconds, { print() {}, warn() {} });
    return openWrittenBot(bot, timeoutSeconds, {
      print: (text) => this.#send({ kind: "printed", text }),
      warn: (warning) => this.#send({ kind: "warning", name, warning }),
    });
  }
}
