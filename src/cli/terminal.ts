import { printable } from "../core/errors.ts";
import { pickLanguage } from "../messages/language.ts";

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

/** Windows sets none of the variables, so there the system's own locale decides. */
export const language = pickLanguage([
  LC_ALL || LC_MESSAGES || LANG || Intl.DateTimeFormat().resolvedOptions().locale,
]);

/** Reports a mistake in one line, and makes the command exit with a failure. */
export function complain(message: string): void {
  console.error(`recreio: ${printable(message)}`);
  process.exitCode = 1;
}
