/** Requests to the sandbox, and its replies. A bot can fake a reply, so each one is checked. */
import * as v from "valibot";
import type { Fault } from "../../../../../arena/referee.ts";
import type { AidedProgram } from "../../../../../botCode/slips/program.ts";
import { type Slip, slipSchema } from "../../../../../botCode/slips/slip.ts";
import type { SyntaxProblem } from "../../../../../botCode/syntaxProblem.ts";

/** The most characters in a printed line, an error's message or a move. */
export const LONGEST_TEXT = 1000;

/** The most characters in the packed result of a call. */
export const LONGEST_VALUE = 200_000;
/** The time for a call of a named function. A board is waiting for it. */
export const CALL_SECONDS = 2;

export interface LoadTask {
  readonly kind: "load";
  readonly program: AidedProgram;
  readonly seed: number;
  /** The names that the code must export. A bot's is "default". */
  readonly needs: readonly string[];
  readonly tournament?: TournamentRules;
}

/** In a tournament a bot's time also leaves out the pauses of a busy machine. */
export interface TournamentRules {
  readonly deniesBuiltIns: boolean;
}

export type Task =
  | LoadTask
  | { readonly kind: "call"; readonly name: string; readonly args: readonly unknown[] }
  | { readonly kind: "move"; readonly view: unknown };

/** `lines` is how many the bot may print until the next request. */
export type Request = Task & { readonly lines: number };

const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));
const line = v.optional(v.pipe(v.number(), v.safeInteger(), v.minValue(1)));
const cause = v.optional(slipSchema);

export const replySchema = v.variant("kind", [
  v.object({ kind: v.literal("ready") }),
  v.object({ kind: v.literal("move"), move: text, line }),
  /** `null` stands for all the lines past the allowance. */
  v.object({ kind: v.literal("printed"), text: v.nullable(text) }),
  v.object({ kind: v.literal("threw"), message: text, line, cause }),
  v.object({ kind: v.literal("no-move"), value: text, line, cause }),
  v.object({ kind: v.literal("denied"), line }),
  v.object({ kind: v.literal("no-bot"), name: v.optional(text) }),
  v.object({ kind: v.literal("value"), packed: v.pipe(v.string(), v.maxLength(LONGEST_VALUE)) }),
  v.object({ kind: v.literal("stopped"), cause: slipSchema }),
  v.object({ kind: v.literal("warning"), slip: slipSchema }),
  /** The answer is still to come. */
  v.object({ kind: v.literal("slow"), line }),
]);
export type Reply = v.InferOutput<typeof replySchema>;

/** Why a bot forfeited, or could not even start. */
export type Problem = (
  | Fault
  | SyntaxProblem
  /** With a `name`, what is missing is that export. */
  | { readonly kind: "no-bot"; readonly name?: string }
  | { readonly kind: "foreign-import"; readonly name: string }
) & { readonly line?: number; readonly cause?: Slip };
