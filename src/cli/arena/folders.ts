/** A folder of bots, such as a class hands in. What does not load is left out, and the rest play. */
import { readdir } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { botLanguageOf, comparePaths, isClutter, nameBotFiles } from "../../arena/botFiles.ts";
import { MOST_ENTRIES } from "../../formats/tournament.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { describeFileError } from "../files.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import type { RunSettings } from "./refereeProtocol.ts";
import type { LeftOutLine } from "./report.ts";
import { checkFolderBots } from "./run.ts";
import { explainLoadProblem } from "./wording.ts";

const text = arenaMessages[language];

interface Listing {
  /** In the order in which the page would enter them. Two names may be equal. */
  readonly bots: readonly { readonly name: string; readonly file: string }[];
  /** How many other files there are, but for what systems and tools leave behind. */
  readonly passedOver: number;
}

export async function listFolder(folder: string): Promise<Listing> {
  const found = await readdir(folder, { recursive: true, withFileTypes: true }).catch((error) => {
    throw new UserError(`${error.path ?? folder}: ${describeFileError(error)}`);
  });
  const paths = found
    .filter((entry) => entry.isFile() || entry.isSymbolicLink())
    .map((entry) => relative(folder, join(entry.parentPath, entry.name)).replaceAll(sep, "/"))
    .filter((path) => !isClutter(path));

  const botPaths = paths.filter((path) => botLanguageOf(path)).sort(comparePaths);
  if (botPaths.length === 0) throw new UserError(text.noBotFiles(folder));
  if (botPaths.length > MOST_ENTRIES) {
    throw new UserError(text.tooManyFiles(folder, botPaths.length, MOST_ENTRIES));
  }

  const names = nameBotFiles(botPaths);
  const bots = botPaths.map((path, index) => ({ name: names[index], file: join(folder, path) }));
  return { bots, passedOver: paths.length - botPaths.length };
}

/** Loads each bot that was found in a folder, and tells of those that fail. */
export async function findBrokenBots(settings: RunSettings, cores: number): Promise<LeftOutLine[]> {
  const problems = await checkFolderBots(settings, cores);
  const broken: LeftOutLine[] = [];
  for (const entrant of settings.entrants) {
    const { name, foundAt: file } = entrant;
    const problem = problems.get(entrant);
    if (!file || !problem) continue;

    const { line = null, reason } = await explainLoadProblem({ ...entrant, name: file }, problem);
    broken.push({ bot: name, file, line, reason });
  }
  return broken;
}
