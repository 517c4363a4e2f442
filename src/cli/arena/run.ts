/** Plays an arena's matches on several cores. */
import type { Fixture } from "../../arena/schedule.ts";
import type { Played } from "../../arena/standings.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { describeFault } from "../../messages/forfeits.ts";
import { beforeLeaving } from "../leaving.ts";
import { Mistake } from "../mistake.ts";
import { language } from "../terminal.ts";
import type { Briefing } from "./jobs.ts";
import type { Keep } from "./keep.ts";
import { PlayerProcess } from "./playerProcess.ts";
import { Progress } from "./progress.ts";

export interface Run {
  readonly briefing: Briefing;
  readonly fixtures: readonly Fixture[];
  readonly cores: number;
  readonly timeoutSeconds: number;
  readonly keep: Keep | undefined;
}

export interface Kept extends Played {
  /** The recording's path, with `--keep`. */
  readonly file: string | undefined;
}

/** The results come in the order of the fixtures, whichever core played each. */
export async function runMatches(run: Run): Promise<Kept[]> {
  const { briefing, fixtures, timeoutSeconds, keep } = run;
  const progress = new Progress(fixtures.length);
  const print = (output: string): void => progress.print(output);
  const players = Array.from(
    { length: Math.min(run.cores, fixtures.length) },
    () => new PlayerProcess({ briefing, timeoutSeconds, print }),
  );

  // A bot in an endless loop would not notice that the arena had gone.
  const stop = beforeLeaving(() => {
    progress.stop();
    for (const player of players) player.close();
  });

  const results: Kept[] = [];
  const waiting = fixtures.entries();
  const work = async (player: PlayerProcess): Promise<void> => {
    for (const [index, fixture] of waiting) {
      const { result, recording } = await player.play(fixture);
      const file = recording === null ? undefined : keep?.(fixture, recording);
      results[index] = { ...result, fixture, file };
      progress.count(result.forfeit !== null);
    }
  };

  try {
    await checkFiles(players[0], briefing);
    progress.start();
    await Promise.all(players.map(work));
    return results;
  } finally {
    stop();
  }
}

async function checkFiles(player: PlayerProcess, { entrants }: Briefing): Promise<void> {
  for (const { name, bot } of entrants) {
    if (typeof bot === "string") continue;

    const { fault, isBot } = await player.check(bot);
    if (isBot) continue;

    const lacksExport = !fault || bot.source.includes("module.exports");
    if (lacksExport) throw new Mistake(arenaMessages[language].notABot(name));
    throw new Mistake(`${name} ${describeFault(fault, language)}`);
  }
}
