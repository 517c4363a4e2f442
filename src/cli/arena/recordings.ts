/** Saves the recordings of a run. */
import { accessSync, constants, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join, parse } from "node:path";
import type { ScheduledMatch } from "../../arena/schedule.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import { isServer, type RunSettings } from "./refereeProtocol.ts";

/** Gives the path that it wrote. */
export type SaveRecording = (scheduled: ScheduledMatch, recording: string) => string;

const LONGEST_NAME = 40;

/** Makes the folder at once, so that a wrong one is known before any match is played. */
export function recordingSaver(
  folder: string,
  { game, entrants }: RunSettings,
  games: number,
): SaveRecording {
  const orMistake = <Value>(attempt: () => Value): Value => {
    try {
      return attempt();
    } catch (error) {
      throw new UserError(arenaMessages[language].cannotKeep(folder, (error as Error).message));
    }
  };

  orMistake(() => {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
  });

  const names = entrants
    .map(({ name, bot }) => (isServer(bot) ? new URL(bot.address).host : parse(name).name))
    .map((name) => name.replace(/[^\p{L}\p{N}]+/gu, "_"));
  return ({ number, seats }, recording) => {
    const players = seats.map(({ entrant }) => names[entrant].slice(0, LONGEST_NAME));
    const digits = String(number).padStart(String(games).length, "0");
    const stem = join(folder, `${game}-${digits}-${players.join("-vs-")}`);
    return orMistake(() => writeNewFile(stem, `${recording}\n`));
  };
}

/** Never overwrites: a different file of the same name makes this one `NAME-2.json`. */
function writeNewFile(stem: string, content: string): string {
  for (let copy = 1; ; copy++) {
    const path = copy === 1 ? `${stem}.json` : `${stem}-${copy}.json`;
    try {
      writeFileSync(path, content, { flag: "wx" });
      return path;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
      if (readFileSync(path, "utf8") === content) return path;
    }
  }
}
