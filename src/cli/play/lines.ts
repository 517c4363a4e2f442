/** Reads moves from a pipe or a file, however an editor saved them. */
import { TextDecoder } from "node:util";
import { getBOMEncoding } from "#encoding";
import { fileError, isText } from "../../fileText.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";

export interface Line {
  /** From 1, blank lines included. */
  readonly number: number;
  readonly content: string;
}

const LONGEST_LINE = 1000;

const text = terminalMessages[language];

/** The decoding of `fileText.ts`, for input that is not all there yet. */
async function* decode(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: TextDecoder | undefined;
  try {
    for await (const bytes of input) {
      decoder ??= new TextDecoder(getBOMEncoding(bytes) ?? "utf-8");
      yield decoder.decode(bytes, { stream: true });
    }
  } catch (error) {
    throw new UserError(text.inputUnreadable((error as Error).message));
  }
}

/** Skips blank lines. It takes a line at a time, so that another program can play by turns. */
export async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<Line> {
  let number = 1;
  let content = "";
  let previous = "";

  for await (const chunk of decode(input)) {
    for (const character of chunk) {
      if (!isText(character)) throw fileError("file-not-text");
      if (character !== "\n" && character !== "\r") {
        content += character;
      } else if (character === "\r" || previous !== "\r") {
        if (content.trim()) yield { number, content: content.trim() };
        number++;
        content = "";
      }
      previous = character;

      if (content.length > LONGEST_LINE) {
        throw new UserError(text.onLine(number, text.lineTooLong(LONGEST_LINE)));
      }
    }
  }
  if (content.trim()) yield { number, content: content.trim() };
}
