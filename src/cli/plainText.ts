/** Output for pipes and files. */
import { setImmediate as letSignalsIn } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { terminalMessages } from "../messages/terminal.ts";
import { complain, language } from "./terminal.ts";

/** A reader that has seen enough, as `head` does, is no fault. */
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
