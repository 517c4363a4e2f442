/** What `play` and `arena` both read from their arguments: the game, its setup and the seed. */
import { quote } from "../core/errors.ts";
import { checkSeed } from "../core/random.ts";
import { type GameId, games } from "../games/registry.ts";
import { drawSeed } from "../library.ts";
import { cliMessages } from "../messages/cli.ts";
import { gameIntroductions } from "../messages/games/introductions.ts";
import { LANGUAGES } from "../messages/language.ts";
import { terminalMessages } from "../messages/terminal.ts";
import { terminalGames } from "./games/registry.ts";
import { language } from "./terminal.ts";
import { UserError } from "./userError.ts";

export interface SetupFlags {
  /** Each as `key=value`. */
  readonly set?: readonly string[];
  /** A level's path, or a shipped one's name. `--set map=…` means the same. */
  readonly map?: string;
}

const text = cliMessages[language];

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[\s_-]/g, "");
}

/** A game goes by its id, or by its title in either language, or that title's last word. */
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
  const { levels } = terminalGames[id];
  if (map !== undefined && !levels) throw onlyFor("--map", (each) => terminalGames[each].levels);
  if (map !== undefined) setup.set("map", map);
  if (levels && setup.has("map")) setup.set("map", await levels.read(String(setup.get("map"))));
  return games[id].parseSetup(Object.fromEntries(setup));
}

/** The error for a flag that was given to the wrong game. It names the games that take it. */
export function onlyFor(flag: string, takesIt: (id: GameId) => unknown): UserError {
  const ids = (Object.keys(games) as GameId[]).filter(takesIt);
  const titles = ids.map((id) => gameIntroductions[language][id].title);
  return new UserError(terminalMessages[language].onlyFor(flag, titles.join(", ")));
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
