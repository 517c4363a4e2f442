/** What the arena and its player processes send each other. */
import type { Fault, Result } from "../../arena/referee.ts";
import type { Fixture } from "../../arena/schedule.ts";
import type { GameId } from "../../games/registry.ts";
import type { BotFile } from "./botFile.ts";

export interface Entrant {
  /** As the results show it. No two are the same. */
  readonly name: string;
  /** A built-in bot's name, or a file. */
  readonly bot: string | BotFile;
}

/** The first message, which holds for every match. */
export interface Briefing {
  readonly game: GameId;
  readonly setup: unknown;
  readonly entrants: readonly Entrant[];
  readonly wantsRecordings: boolean;
}

export interface MatchJob {
  readonly kind: "match";
  readonly fixture: Fixture;
  /** Where a bot hung or crashed the last time: the match is played again and forfeited there. */
  readonly stop?: { readonly move: number; readonly fault: Fault };
}

/** Loads a file once before any match, so that a typing error is one message and not a hundred. */
export interface CheckJob {
  readonly kind: "check";
  readonly file: BotFile;
}

export interface Answers {
  match: { readonly result: Result; readonly recording: string | null };
  check: { readonly fault: Fault | null; readonly isBot: boolean };
}

export type Job = MatchJob | CheckJob;
