import { GameError } from "../core/errors.ts";
import { describeError } from "../messages/errors.ts";
import { language } from "./terminal.ts";

/** Something that the user can put right. Its message is one line, in their language. */
export class UserError extends Error {}

/** The line for a mistake, or `undefined` for a fault of the program's own. */
export function describeUserError(error: unknown): string | undefined {
  if (error instanceof GameError) return describeError(error, language);
  return error instanceof UserError ? error.message : undefined;
}
