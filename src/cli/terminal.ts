import { printable } from "../core/errors.ts";
import { pickLanguage } from "../messages/language.ts";

const { LC_ALL, LC_MESSAGES, LANG } = process.env;

/** `--lang` is read before any other argument, since help and errors are written in it. */
function takeLanguageFlag(given: readonly string[]): { tag?: string; others: string[] } {
  const others: string[] = [];
  let tag: string | undefined;
  for (let index = 0; index < given.length; index++) {
    const word = given[index];
    if (word === "--") return { tag, others: [...others, ...given.slice(index)] };

    if (word === "--lang") tag = given[++index] ?? "";
    else if (word.startsWith("--lang=")) tag = word.slice("--lang=".length);
    else others.push(word);
  }
  return { tag, others };
}

export const { tag: languageFlag, others: commandLine } = takeLanguageFlag(process.argv.slice(2));

/** Windows sets none of the variables. Elsewhere `Intl` only repeats them, and is slow to load. */
function systemLocale(): string {
  return process.platform === "win32" ? Intl.DateTimeFormat().resolvedOptions().locale : "";
}

export const language = pickLanguage([
  languageFlag ?? "",
  LC_ALL || LC_MESSAGES || LANG || systemLocale(),
]);

/** Reports a mistake in one line, and makes the command exit with a failure. */
export function complain(message: string): void {
  console.error(`recreio: ${printable(message)}`);
  process.exitCode = 1;
}

/** Whether there are keys to read and a screen to draw on. */
export function isInteractive(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== "dumb";
}
