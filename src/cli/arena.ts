import { availableParallelism, totalmem } from "node:os";
import { MOVE_SECONDS } from "../arena/botLimits.ts";
import { matchesPerRound, schedule, type Tournament } from "../arena/schedule.ts";
import { quote } from "../core/errors.ts";
import { type GameId, games } from "../games/registry.ts";
import { arenaMessages } from "../messages/arena.ts";
import { readEntrants } from "./arena/entrants.ts";
import { openBotLimit } from "./arena/limits.ts";
import { recordingSaver } from "./arena/recordings.ts";
import { reportOf } from "./arena/report.ts";
import { formatReport } from "./arena/reportText.ts";
import { runMatches } from "./arena/run.ts";
import { onlyFor, readGameId, readSeedFlag, readSetupFlags, type SetupFlags } from "./choices.ts";
import { terminalGames } from "./games/registry.ts";
import { print, printJson } from "./plainText.ts";
import { language } from "./terminal.ts";
import { UserError } from "./userError.ts";

export interface ArenaOptions extends SetupFlags {
  readonly maps?: readonly string[];
  readonly gauntlet?: boolean;
  readonly games?: string;
  readonly seed?: string;
  readonly timeout?: string;
  readonly cores?: string;
  readonly keep?: string;
  readonly json?: boolean;
}

const DEFAULT_GAMES = 100;
/** Every result is held until the end, at about half a kilobyte each. */
const MOST_MATCHES = 1_000_000;

const RANGES = {
  games: { form: /^\d+$/, least: 1, most: MOST_MATCHES },
  cores: { form: /^\d+$/, least: 1, most: 1024 },
  timeout: { form: /^\d*\.?\d+$/, least: 0.1, most: 3600 },
};

const text = arenaMessages[language];

export async function arena(name: string, bots: string[], options: ArenaOptions): Promise<void> {
  const id = readGameId(name);
  const setups = await readSetups(id, options);
  const tournament: Tournament = {
    game: games[id],
    setup: setups[0],
    games: readNumber(options, "games") ?? options.maps?.length ?? DEFAULT_GAMES,
    gauntlet: options.gauntlet,
    seed: readSeedFlag(options.seed),
  };
  const cores = readNumber(options, "cores") ?? availableParallelism();
  const givenSeconds = readNumber(options, "timeout");
  const timeoutSeconds = givenSeconds ?? MOVE_SECONDS;
  const usualServerMs = tournament.game.description?.serverApi?.timeoutMs ?? 0;
  const serverTimeoutMs = givenSeconds ? Math.round(1000 * givenSeconds) : usualServerMs;

  const entrants = await readEntrants(tournament.game, bots, timeoutSeconds);
  checkSize(tournament, entrants.length);

  const wantsRecordings = options.keep !== undefined;
  const mostOpenBots = openBotLimit(totalmem(), cores);
  const settings = {
    game: id,
    setups,
    entrants,
    timeoutSeconds,
    serverTimeoutMs,
    mostOpenBots,
    wantsRecordings,
  };
  const results = await runMatches({
    settings,
    cores,
    saveRecording: wantsRecordings
      ? recordingSaver(options.keep, settings, tournament.games)
      : undefined,
    matches: schedule(tournament, entrants.length),
  });

  const report = reportOf(tournament, entrants, results, options.maps);
  if (options.json) await printJson(report);
  else await print([formatReport(report, tournament.game.seats(tournament.setup).length)]);
}

/** One setup, or one for each level of `--maps`. */
async function readSetups(id: GameId, options: ArenaOptions): Promise<unknown[]> {
  if (!options.maps) return [await readSetupFlags(id, options)];
  if (!terminalGames[id].levels) throw onlyFor("--maps", (each) => terminalGames[each].levels);

  const setups: unknown[] = [];
  for (const map of options.maps) setups.push(await readSetupFlags(id, { ...options, map }));
  return setups;
}

function readNumber(options: ArenaOptions, flag: keyof typeof RANGES): number | undefined {
  const given = options[flag];
  if (given === undefined) return undefined;

  const { form, least, most } = RANGES[flag];
  if (form.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new UserError(text.outOfRange(`--${flag}`, quote(given), least, most));
}

function checkSize(tournament: Tournament, bots: number): void {
  const matches = tournament.games * matchesPerRound(tournament, bots);
  if (matches === 0) throw new UserError(text.needsTwo);
  if (matches > MOST_MATCHES) throw new UserError(text.tooManyMatches(matches, MOST_MATCHES));
}
