/** Turns files and pasted text into entries. It reads their code, and runs none of it. */
import {
  botLanguageOf,
  comparePaths,
  nameBotFiles,
  nameOfSignedBot,
} from "../../../../../arena/botFiles.ts";
import { parseCode, toJavaScript } from "../../../../../botCode/parse.ts";
import { addAids } from "../../../../../botCode/slips/addAids.ts";
import { findSyntaxProblem } from "../../../../../botCode/syntaxProblem.ts";
import { GameError, orRefusal, quote, type Refusal } from "../../../../../core/errors.ts";
import { decodeText } from "../../../../../fileText.ts";
import { parseBotLink, type SharedBot } from "../../../../../formats/botLink.ts";
import { type Entry, MOST_ENTRIES } from "../../../../../formats/tournament.ts";
import type { GameId } from "../../../../../games/registry.ts";
import { routeIn } from "../../../../../linkRoute.ts";
import { makeEntry } from "./entryList.ts";
import { type FileFault, type GivenFile, unpack } from "./unpack.ts";

/** `#/bot/`, as it is written or as a messenger or a mail scanner encodes it. */
const LINK_START = /(?:#|%(?:25)*23|\*)!?(?:\/|%(?:25)*2f)bot(?:\/|%(?:25)*2f)/i;
const PYTHON = { kind: "syntax", slip: "python", found: "", wanted: "" };

/** Something that did not become an entry. `what` is a path, a bot's name or a link's number. */
export type Refused = { readonly what: string | number } & (
  | { readonly fault: FileFault | "too-many-bots" | "no-links" }
  | { readonly error: Refusal }
  | { readonly otherGame: GameId }
);

export interface Reading {
  readonly entries: Entry[];
  readonly strays: string[];
  readonly refused: Refused[];
}

function hasDefaultExport(javaScript: string): boolean {
  return parseCode(javaScript).body.some(
    (node) =>
      node.type === "ExportDefaultDeclaration" ||
      (node.type === "ExportNamedDeclaration" &&
        node.specifiers.some(({ exported }) => "name" in exported && exported.name === "default")),
  );
}

/** What keeps this code from playing, as far as reading it can tell. */
export function problemIn(code: string): Entry["problem"] {
  const syntaxProblem = findSyntaxProblem(code);
  if (syntaxProblem) return { ...syntaxProblem };

  const javaScript = toJavaScript(code);
  const foreign = addAids(javaScript).foreignImport;
  if (foreign) return { kind: "foreign-import", name: quote(foreign.name), line: foreign.line };
  return hasDefaultExport(javaScript) ? undefined : { kind: "no-bot" };
}

export function entryOfBot({ game, name, author, code }: SharedBot): Entry {
  const entry = makeEntry({ game, name: nameOfSignedBot(name, author), author, bot: { code } });
  return { ...entry, problem: problemIn(code) };
}

/** What follows `#/bot/` in each link of a text, once each. */
function linksIn(text: string): string[] {
  const [, ...tails] = text.split(LINK_START);
  return [...new Set(tails.map((tail) => routeIn(`#/bot/${tail}`)?.slice("bot/".length) ?? ""))];
}

/** Reading a bot takes some milliseconds, and a class has many. */
function letThePageDraw(): Promise<void> {
  return new Promise((resolve) => {
    // Unlike a timer, a message is not slowed in a hidden tab.
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(port1.close());
    port2.postMessage(null);
  });
}

/** Every bot link in a text, such as a chat. `sender` stands in for a lone link's missing author. */
export async function readLinks(text: string, game: GameId, sender = ""): Promise<Reading> {
  const reading: Reading = { entries: [], strays: [], refused: [] };
  if (text.split(LINK_START).length > 2 * MOST_ENTRIES) return tooManyBots();
  const links = linksIn(text);

  for (const [index, data] of links.entries()) {
    await letThePageDraw();
    const bot = orRefusal(() => parseBotLink(data));
    if (bot instanceof GameError) {
      reading.refused.push({ what: sender || index + 1, error: bot });
      continue;
    }

    const author = bot.author || (links.length === 1 ? sender : "");
    const what = nameOfSignedBot(bot.name, author);
    if (bot.game === game) reading.entries.push(entryOfBot({ ...bot, author }));
    else reading.refused.push({ what, otherGame: bot.game });
  }
  return reading;
}

function tooManyBots(): Reading {
  return { entries: [], strays: [], refused: [{ what: "", fault: "too-many-bots" }] };
}

export async function readFiles(given: readonly GivenFile[], game: GameId): Promise<Reading> {
  const { files, strays, refused } = await unpack(given);
  const reading: Reading = {
    entries: [],
    strays,
    refused: refused.map(({ path, fault }) => ({ what: path, fault })),
  };

  const useful: { path: string; text: string }[] = [];
  for (const { path, bytes } of files) {
    const text = orRefusal(() => decodeText(bytes));
    const isBot = botLanguageOf(path) !== null;
    if (typeof text === "string" && (isBot || LINK_START.test(text))) useful.push({ path, text });
    else if (text instanceof GameError && isBot) reading.refused.push({ what: path, error: text });
    else strays.push(path);
  }
  if (useful.length > MOST_ENTRIES) return tooManyBots();

  useful.sort((one, other) => comparePaths(one.path, other.path));
  const names = nameBotFiles(useful.map(({ path }) => path));
  for (const [index, { path, text }] of useful.entries()) {
    const language = botLanguageOf(path);
    if (language) {
      await letThePageDraw();
      const entry = makeEntry({ game, name: names[index], author: "", bot: { code: text } });
      reading.entries.push({ ...entry, problem: language === "python" ? PYTHON : problemIn(text) });
    } else {
      const linked = await readLinks(text, game, names[index]);
      reading.entries.push(...linked.entries);
      reading.refused.push(...linked.refused);
    }
  }
  return reading;
}
