/** What the arena and its referee processes send each other. */
import type { Absences } from "../../arena/league.ts";
import type { Fault, MatchSummary } from "../../arena/referee.ts";
import type { ScheduledMatch } from "../../arena/schedule.ts";
import type { ServerTally } from "../../arena/serverProblems.ts";
import { botRandom } from "../../core/bots.ts";
import type { GameId } from "../../games/registry.ts";
import type { BotFile, Thrown } from "./botFile.ts";
import type { Warning } from "./printing.ts";

export interface BotCommand {
  /** A line for the system's shell. */
  readonly command: string;
}

export interface BotServer {
  readonly address: string;
  /** Its answer to `GET /`. */
  readonly profile: unknown;
}

export interface Entrant {
  /** As the results show it. No two are the same. */
  readonly name: string;
  /** A built-in bot's name, a file, a command or a server. */
  readonly bot: string | BotFile | BotCommand | BotServer;
  /** For a bot that was found in a folder: its path, as the user would type it. */
  readonly foundAt?: string;
}

export interface WrittenEntrant extends Entrant {
  readonly bot: BotFile | BotCommand;
}

export function isFile(bot: Entrant["bot"]): bot is BotFile {
  return typeof bot === "object" && "path" in bot;
}

/** For a program's own random numbers. It is drawn, as the bot's seed may also be the match's. */
export function seedForProgram(botSeed: number): number {
  return Math.floor(botRandom(botSeed)() * 2 ** 31);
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
  /** For a move of a file or a command. */
  readonly timeoutSeconds: number;
  /** For a move of a server. */
  readonly serverTimeoutMs: number;
  /** For each referee. */
  readonly mostOpenBots: number;
  readonly wantsRecordings: boolean;
}

export type RefereeRequest =
  | { readonly kind: "check"; readonly entrant: number }
  | { readonly kind: "match"; readonly scheduled: ScheduledMatch; readonly absences: Absences };

/** Why a bot cannot enter the run. */
export type LoadProblem =
  Fault | Thrown | { readonly kind: "not-a-bot" } | { readonly kind: "command-not-run" };

/** A file that is named by itself plays all the same, and forfeits its matches. */
export function hangsOrCrashes({ kind }: LoadProblem): boolean {
  return kind === "timeout" || kind === "crashed";
}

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
  | { readonly kind: "warning"; readonly name: string; readonly warning: Warning };
