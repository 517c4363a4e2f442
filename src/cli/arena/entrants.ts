/** Reads the bots named on the command line. */

import { existsSync } from "node:fs";
import { resolve } from "node:path";
import { MAX_BOT_BYTES } from "../../arena/botLimits.ts";
import { printable, quote } from "../../core/errors.ts";
import type { Game } from "../../core/game.ts";
import { decodeText, hasLostLetters } from "../../fileText.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { lostLettersMessages } from "../../messages/files.ts";
import { readFileWith } from "../files.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import type { Entrant } from "./refereeProtocol.ts";

const text = arenaMessages[language];

/** A bot that is named twice plays twice, the second time as `best (2)`. */
export async function readEntrants(game: Game, names: readonly string[]): Promise<Entrant[]> {
  const entrants: Entrant[] = [];
  for (const [index, name] of names.entries()) {
    const earlier = names.slice(0, index).filter((other) => other === name).length;
    const shown = earlier > 0 ? `${name} (${earlier + 1})` : name;
    entrants.push({ name: shown, bot: await readBot(game, name) });
  }
  return entrants;
}

async function readBot(game: Game, name: string): Promise<Entrant["bot"]> {
  if (Object.hasOwn(game.bots, name)) return name;

  const looksLikeFile = /[./\\]/.test(name) || existsSync(name);
  if (!looksLikeFile) {
    throw new UserError(text.noSuchBot(quote(name), Object.keys(game.bots).join(", ")));
  }

  const source = await readFileWith(name, MAX_BOT_BYTES, (bytes) => {
    if (bytes.length > MAX_BOT_BYTES) throw new UserError(text.tooLarge(MAX_BOT_BYTES / 1024));
    return decodeText(bytes);
  });
  if (hasLostLetters(source)) console.error(printable(lostLettersMessages[language](name)));
  return { path: resolve(name), source };
}
