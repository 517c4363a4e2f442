/** What the arena and its referee processes send each other. */
import type { Fault, MatchSummary } from "../../arena/referee.ts";
import type { ScheduledMatch } from "../../arena/schedule.ts";
import type { ServerTally } from "../../arena/serverProblems.ts";
import type { GameId } from "../../games/registry.ts";
import type { BotFile } from "./botFile.ts";

export interface BotServer {
  readonly address: string;
  /** Its answer to `GET /`. */
  readonly profile: unknown;
}

export interface Entrant {
  /** As the results show it. No two are the same. */
  readonly name: string;
  /** A built-in bot's name, a file or a server. */
  readonly bot: string | BotFile | BotServer;
}

export function isServer(bot: Entrant["bot"]): bot is BotServer {
  return typeof bot === "object" && "address" in bot;
}

/** The first message, which holds for every match. */
export interface RunSettings {
  readonly game: GameId;
  /** The rounds take them in turn. */
  readonly setups: readonly unknown[];
  readonly entrants: readonly Entrant[];
  /** For a move of a bot file. */
  readonly timeoutSeconds: number;
  /** For a move of a server. */
  readonly serverTimeoutMs: number;
  /** For each referee. */
  readonly mostOpenBots: number;
  readonly wantsRecordings: boolean;
}

export type RefereeRequest =
  | { readonly kind: "check"; readonly entrant: number }
  | { readonly kind: "match"; readonly scheduled: ScheduledMatch };

/** Why a bot cannot enter the run. */
export type LoadProblem = Fault | { readonly kind: "not-a-bot" };

export interface Answers {
  check: LoadProblem | null;
  match: {
    readonly result: MatchSummary;
    readonly recording: string | null;
    /** By seat, and `null` where the bot is no server. */
    readonly serverTallies: readonly (ServerTally | null)[];
  };
}

export type RefereeMessage =
  | { readonly kind: "answer"; readonly answer: Answers[RefereeRequest["kind"]] }
  | { readonly kind: "printed"; readonly text: string }
  | { readonly kind: "printed-too-much"; readonly name: string };
