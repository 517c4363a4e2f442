/** What `play` and `arena` both read from their arguments: the game, its setup and the seed. */
import { quote } from "../core/errors.ts";
import { checkSeed } from "../core/random.ts";
import { formatMap, parseMap } from "../games/caper/map.ts";
import { MAX_MAP_BYTES } from "../games/caper/mapText.ts";
import { type GameId, games } from "../games/registry.ts";
import { drawSeed } from "../library.ts";
import { cliMessages } from "../messages/cli.ts";
import { gameIntroductions } from "../messages/games/introductions.ts";
import { LANGUAGES } from "../messages/language.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { readFileWith } from "./files.ts";
import { locateLevel } from "./games/caper/levels.ts";
import { language } from "./terminal.ts";
import { UserError } from "./userError.ts";

export interface SetupFlags {
  /** Each as `key=value`. */
  readonly set?: readonly string[];
  /** A Caper level's path, or a shipped one's name. `--set map=…` means the same. */
  readonly map?: string;
}

const text = cliMessages[language];

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** A game goes by its id, or by its title in either language, or that title's last word: `velha`. */
export function readGameId(name: string): GameId {
  const ids = Object.keys(games) as GameId[];
  const namesOf = (id: GameId): string[] => {
    const titles = LANGUAGES.map((each) => gameIntroductions[each][id].title);
    return [id, ...titles, ...titles.map((title) => title.replace(/.* /, ""))];
  };

  const found = ids.find((id) => namesOf(id).map(lettersOf).includes(lettersOf(name)));
  if (!found) throw new UserError(text.noSuchGame(quote(name), ids.join(", ")));
  return found;
}

/** The whole setup, checked by the game. `defaults` stand where no flag says otherwise. */
export async function readSetupFlags(
  id: GameId,
  { set = [], map }: SetupFlags,
  defaults: object = {},
): Promise<unknown> {
  const setup = new Map<string, unknown>([...Object.entries(defaults), ...set.map(readPair)]);
  if (map !== undefined && id !== "caper")
    throw new UserError(terminalMessages[language].mapElsewhere);
  if (map !== undefined) setup.set("map", map);

  if (id === "caper" && setup.has("map")) {
    const path = locateLevel(String(setup.get("map")));
    setup.set("map", formatMap(await readFileWith(path, MAX_MAP_BYTES, parseMap)));
  }
  return games[id].parseSetup(Object.fromEntries(setup));
}

function readPair(pair: string): [string, unknown] {
  const [, key, value] = /^([^=]+)=(.*)$/s.exec(pair) ?? [];
  if (key === undefined) throw new UserError(text.notAPair(quote(pair)));
  return [key.trim(), readValue(value.trim())];
}

function readValue(value: string): unknown {
  if (/^\d+$/.test(value)) return Number(value);
  return /^(true|false)$/.test(value) ? value === "true" : value;
}

export function readSeedFlag(seed: string | undefined): number {
  return seed === undefined ? drawSeed() : checkSeed(readValue(seed) as number);
}
