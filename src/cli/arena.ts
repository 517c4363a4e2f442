import { availableParallelism, totalmem } from "node:os";
import { MOVE_SECONDS } from "../arena/botLimits.ts";
import { knockoutAfter } from "../arena/knockout.ts";
import { matchesPerRound, schedule, type Tournament } from "../arena/schedule.ts";
import { quote } from "../core/errors.ts";
import { type GameId, games } from "../games/registry.ts";
import { arenaMessages } from "../messages/arena.ts";
import { readEntrants } from "./arena/entrants.ts";
import { findBrokenBots } from "./arena/folders.ts";
import { openBotLimit } from "./arena/limits.ts";
import { recordingSaver } from "./arena/recordings.ts";
import { type Entrant, isFile } from "./arena/refereeProtocol.ts";
import { knockoutLines, reportOf } from "./arena/report.ts";
import { formatReport, leftOutLines } from "./arena/reportText.ts";
import { runMatches } from "./arena/run.ts";
import { onlyFor, readGameId, readSeedFlag, readSetupFlags, type SetupFlags } from "./choices.ts";
import { terminalGames } from "./games/registry.ts";
import { print, printJson } from "./plainText.ts";
import { language } from "./terminal.ts";
import { UserError } from "./userError.ts";

export interface ArenaOptions extends SetupFlags {
  readonly maps?: readonly string[];
  readonly gauntlet?: boolean;
  readonly knockout?: string;
  readonly denyBuiltIns?: boolean;
  readonly stopHung?: boolean;
  readonly games?: string;
  readonly seed?: string;
  readonly timeout?: string;
  readonly cores?: string;
  readonly keep?: string;
  readonly json?: boolean;
}

const DEFAULT_GAMES = 100;
/** With a folder, each bot plays at least this many matches, unless `--games` is given. */
const MATCHES_IN_A_CLASS = 20;
/** Every result is held until the end, at about half a kilobyte each. */
const MOST_MATCHES = 1_000_000;

const RANGES = {
  games: { form: /^\d+$/, least: 1, most: MOST_MATCHES },
  knockout: { form: /^\d+$/, least: 2, most: 1024 },
  cores: { form: /^\d+$/, least: 1, most: 1024 },
  timeout: { form: /^\d*\.?\d+$/, least: 0.1, most: 3600 },
};

const text = arenaMessages[language];

export async function arena(name: string, bots: string[], options: ArenaOptions): Promise<void> {
  const id = readGameId(name);
  const setups = await readSetups(id, options);
  const givenGames = readNumber(options, "games") ?? options.maps?.length;
  const plan: Tournament = {
    game: games[id],
    setup: setups[0],
    games: givenGames ?? DEFAULT_GAMES,
    gauntlet: options.gauntlet,
    seed: readSeedFlag(options.seed),
  };
  const cores = readNumber(options, "cores") ?? availableParallelism();
  const knockoutSize = readNumber(options, "knockout") ?? 0;
  const givenSeconds = readNumber(options, "timeout");
  const timeoutSeconds = givenSeconds ?? MOVE_SECONDS;
  const usualServerMs = plan.game.description?.serverApi?.timeoutMs ?? 0;
  const serverTimeoutMs = givenSeconds ? Math.round(1000 * givenSeconds) : usualServerMs;

  const named = await readEntrants(plan.game, bots, timeoutSeconds);
  const wantsRecordings = options.keep !== undefined;
  const mostOpenBots = openBotLimit(totalmem(), cores);
  const withAll = {
    game: id,
    setups,
    entrants: options.denyBuiltIns ? named.entrants.map(denied) : named.entrants,
    timeoutSeconds,
    serverTimeoutMs,
    mostOpenBots,
    wantsRecordings,
  };

  if (named.hasFolder) console.error(text.loading(named.entrants.length));
  const leftOut = [...named.unreadable, ...(await findBrokenBots(withAll, cores))];
  const entrants = withAll.entrants.filter(({ name }) => leftOut.every(({ bot }) => bot !== name));
  const settings = { ...withAll, entrants };

  if (entrants.length === 0 || matchesPerRound(plan, entrants.length) === 0) {
    for (const line of leftOutLines(leftOut)) console.error(line);
    throw new UserError(entrants.length === 0 ? text.noneLoads : text.needsTwo);
  }
  const rounds = named.hasFolder ? roundsForAClass(plan, entrants.length) : DEFAULT_GAMES;
  const tournament = { ...plan, games: givenGames ?? rounds };
  checkSize(tournament, entrants.length);

  const { results, bracket } = await runMatches({
    settings,
    cores,
    saveRecording: wantsRecordings
      ? recordingSaver(options.keep, settings, tournament.games)
      : undefined,
    matches: schedule(tournament, entrants.length),
    stopsHungBots: options.stopHung === true || named.hasFolder,
    knockoutAfter: (league) => knockoutAfter(tournament, entrants.length, league, knockoutSize),
  });

  const ofFolders = named.hasFolder ? { leftOut, passedOver: named.passedOver } : {};
  const knockout = bracket ? knockoutLines(bracket, entrants) : undefined;
  const report = {
    ...reportOf(tournament, entrants, results, options.maps),
    ...ofFolders,
    knockout,
  };
  if (options.json) await printJson(report);
  else await print([formatReport(report, tournament.game.seats(tournament.setup).length)]);
}

function denied(entrant: Entrant): Entrant {
  return isFile(entrant.bot) ? { ...entrant, bot: { ...entrant.bot, isDenied: true } } : entrant;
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

function roundsForAClass({ game, setup, gauntlet }: Tournament, bots: number): number {
  const seatCount = game.seats(setup).length;
  if (gauntlet) return MATCHES_IN_A_CLASS;
  if (seatCount !== 2) return Math.ceil(MATCHES_IN_A_CLASS / seatCount);

  // An even number, so that each of a pair takes each seat as often.
  return 2 * Math.ceil(MATCHES_IN_A_CLASS / (2 * (bots - 1)));
}

function checkSize(tournament: Tournament, bots: number): void {
  const matches = tournament.games * matchesPerRound(tournament, bots);
  if (matches > MOST_MATCHES) throw new UserError(text.tooManyMatches(matches, MOST_MATCHES));
}
