/** Output for pipes and files. */
import { setImmediate as letSignalsIn } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { terminalMessages } from "../messages/terminal.ts";
import { complain, language } from "./terminal.ts";

/** A reader may close the pipe early, as `head` does. That is not an error. */
function stopWriting({ code, message }: NodeJS.ErrnoException): void {
  if (code !== "EPIPE") complain(terminalMessages[language].outputUnwritable(message));
  process.exit();
}

export function stopIfUnwritable(stream: NodeJS.WriteStream): void {
  if (!stream.listeners("error").includes(stopWriting)) stream.on("error", stopWriting);
}

/** Waits for the reader, so that a long game never piles up in memory. */
export async function print(lines: readonly string[]): Promise<void> {
  stopIfUnwritable(process.stdout);

  const output = lines.map((line) => `${stripVTControlCharacters(line).trimEnd()}\n`).join("");
  await new Promise((written) => process.stdout.write(output, written));
  await letSignalsIn();
}

/** Control and direction characters, and line separators. `JSON.stringify` escapes only some. */
const UNSEEN = /[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu;

/** One line of JSON that is safe to show on a terminal, and reads back as the same value. */
export function printJson(value: unknown): Promise<void> {
  return print([JSON.stringify(value).replace(UNSEEN, escapeUnits)]);
}

/** JSON writes a character as its one or two UTF-16 units. */
function escapeUnits(character: string): string {
  const units = character.split("").map((unit) => unit.charCodeAt(0));
  return units.map((unit) => `\\u${unit.toString(16).padStart(4, "0")}`).join("");
}
