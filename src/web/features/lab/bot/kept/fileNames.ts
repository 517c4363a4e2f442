/** A bot's file is named after the bot, and a file's bot after the file. */
import { toJavaScript } from "../../../../../botCode/parse.ts";

/** All but these would need quotes on a command line, or be refused by some system. */
const NOT_LETTERS_OR_DIGITS = /[^\p{L}\p{M}\p{N}_]+/u;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
/** What a browser or an editor adds: `.js`, `.js.txt`, or the ` (1)` of a second download. */
const FILE_ENDING = /( ?\(\d+\))?(\.([cm]?[jt]s|py|txt))+$/i;

/** Such as `Robô-do-João.js`. It is safe on any system, and on a command line without quotes. */
export function fileNameOf(botName: string, code: string): string {
  const words = botName.split(NOT_LETTERS_OR_DIGITS).filter(Boolean).join("-") || "bot";
  const stem = WINDOWS_DEVICE.test(words) ? `${words}-bot` : words;
  const isTypeScript = toJavaScript(code) !== code;
  return `${stem}.${isTypeScript ? "ts" : "js"}`;
}

export function botNameOf(fileName: string): string {
  return fileName.replace(FILE_ENDING, "");
}
