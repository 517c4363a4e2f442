/** What the arena and its referee processes send each other. */
import type { Fault, MatchSummary } from "../../arena/referee.ts";
import type { ScheduledMatch } from "../../arena/schedule.ts";
import type { GameId } from "../../games/registry.ts";
import type { BotFile } from "./botFile.ts";

export interface Entrant {
  /** As the results show it. No two are the same. */
  readonly name: string;
  /** A built-in bot's name, or a file. */
  readonly bot: string | BotFile;
}

/** The first message, which holds for every match. */
export interface RunSettings {
  readonly game: GameId;
  readonly setup: unknown;
  readonly entrants: readonly Entrant[];
  readonly timeoutSeconds: number;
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
  match: { readonly result: MatchSummary; readonly recording: string | null };
}

export type RefereeMessage =
  | { readonly kind: "answer"; readonly answer: Answers[RefereeRequest["kind"]] }
  | { readonly kind: "printed"; readonly text: string }
  | { readonly kind: "printed-too-much"; readonly name: string };
