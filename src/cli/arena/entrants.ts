/** Reads the bots named on the command line. */

import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { freeName } from "../../arena/botFiles.ts";
import { MAX_BOT_BYTES, MOVE_SECONDS } from "../../arena/botLimits.ts";
import { printable, quote } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { decodeText, hasLostLetters } from "../../fileText.ts";
import { games } from "../../games/registry.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { lostLettersMessages } from "../../messages/files.ts";
import { onlyFor } from "../choices.ts";
import { readFileWith } from "../files.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import { askServer } from "./askServer.ts";
import type { BotFile } from "./botFile.ts";
import { listFolder } from "./folders.ts";
import { findPython, OLDEST_PYTHON, PYTHON_COMMANDS } from "./python.ts";
import type { BotServer, Entrant, WrittenEntrant } from "./refereeProtocol.ts";
import type { LeftOutLine } from "./report.ts";

/** With a scheme such as `http://`, or a host and a port without one. */
const ADDRESS_LIKE = /^[a-z][a-z\d+.-]+:\/\/|^[\w.-]+:\d+(\/|$)/i;

const COMMAND_PREFIX = "exec:";

const text = arenaMessages[language];

export interface Entrants {
  readonly entrants: Entrant[];
  readonly hasFolder: boolean;
  /** A folder's bot files that cannot even be read. */
  readonly unreadable: LeftOutLine[];
  /** How many of the folders' files are no bots. */
  readonly passedOver: number;
}

/** A bot that is named twice plays twice, the second time as `best (2)`. */
export async function readEntrants(
  game: Game,
  names: readonly string[],
  timeoutSeconds: number,
): Promise<Entrants> {
  const entrants: Entrant[] = [];
  const unreadable: LeftOutLine[] = [];
  let passedOver = 0;

  const shown = names.map((name, index) => {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    return earlier > 0 ? `${name} (${earlier + 1})` : name;
  });
  const folders = names.filter((name) => !Object.hasOwn(game.bots, name) && isFolder(name));
  // A pupil's `best.js` never takes the name of a bot that is named beside its folder.
  const taken = shown.filter((_, index) => !folders.includes(names[index]));

  async function enterFound(wantedName: string, file: string): Promise<void> {
    const name = freeName(wantedName, taken);
    taken.push(name);
    try {
      entrants.push({ name, bot: await readBotFile(file), foundAt: file });
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      unreadable.push({ bot: name, file, line: null, reason: error.message });
    }
  }

  for (const [index, name] of names.entries()) {
    if (folders.includes(name)) {
      const listing = await listFolder(name);
      passedOver += listing.passedOver;
      for (const bot of listing.bots) await enterFound(bot.name, bot.file);
    } else entrants.push({ name: shown[index], bot: await readBot(game, name, timeoutSeconds) });
  }
  return { entrants, hasFolder: folders.length > 0, unreadable, passedOver };
}

function isFolder(name: string): boolean {
  return existsSync(name) && statSync(name).isDirectory();
}

async function readBot(game: Game, name: string, timeoutSeconds: number): Promise<Entrant["bot"]> {
  if (Object.hasOwn(game.bots, name)) return name;
  if (isAddress(name)) return readServer(game, name, timeoutSeconds);

  if (namesWrittenBot(name)) return readWrittenBot(name);
  throw new UserError(text.noSuchBot(quote(name), Object.keys(game.bots).join(", ")));
}

function isAddress(name: string): boolean {
  return ADDRESS_LIKE.test(name) && !name.startsWith(COMMAND_PREFIX) && !existsSync(name);
}

/** Whether this is meant as a command or a file, which need not exist. */
export function namesWrittenBot(name: string): boolean {
  if (name.startsWith(COMMAND_PREFIX) || existsSync(name)) return true;
  return /[./\\]/.test(name) && !isAddress(name);
}

export async function readWrittenBot(name: string): Promise<WrittenEntrant["bot"]> {
  if (name.startsWith(COMMAND_PREFIX)) {
    const command = name.slice(COMMAND_PREFIX.length).trim();
    if (!command) throw new UserError(text.noCommand);
    return { command };
  }
  return readBotFile(name);
}

async function readBotFile(name: string): Promise<BotFile> {
  const source = await readFileWith(name, MAX_BOT_BYTES, (bytes) => {
    if (bytes.length > MAX_BOT_BYTES) throw new UserError(text.tooLarge(MAX_BOT_BYTES / 1024));
    return decodeText(bytes);
  });
  if (hasLostLetters(source)) console.error(printable(lostLettersMessages[language](name)));

  const path = resolve(name);
  if (/\.pyw?(\.txt)?$/i.test(name)) return { path, source, python: pythonFor(name) };
  const { fileToJavaScript } = await import("./typeScript.ts");
  return { path, source: fileToJavaScript(path, source) };
}

function pythonFor(name: string): string {
  const python = findPython();
  if (python) return python;
  throw new UserError(text.noPython(name, OLDEST_PYTHON.join("."), PYTHON_COMMANDS.join(", ")));
}

/** Asks the server for its profile, so that one that is not there is named before the run. */
async function readServer(game: Game, address: string, timeoutSeconds: number): Promise<BotServer> {
  const api = game.description?.serverApi;
  if (!api) throw onlyFor(text.anAddress, (id) => games[id].description.serverApi);

  const url = /^https?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : null;
  if (!url) throw new UserError(text.badAddress(quote(address)));
  // The address is the bot's name, which recordings and the other servers get.
  if (url.username || url.password) throw new UserError(text.addressWithPassword);

  // A server may have to wake up first, so a short limit for moves does not hold here.
  const timeoutMs = Math.round(1000 * Math.max(timeoutSeconds, MOVE_SECONDS));
  const { answer, problem } = await askServer(address, { path: "", timeoutMs });
  if (problem) throw new UserError(text.serverUnusable(address, text.serverProblem(problem)));
  if (!api.acceptsProfile(answer)) throw new UserError(text.wrongApi(address, api.name));
  return { address, profile: answer };
}
