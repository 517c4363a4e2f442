import { availableParallelism, totalmem } from "node:os";
import { MOVE_SECONDS } from "../arena/botLimits.ts";
import { matchesPerRound, schedule, type Tournament } from "../arena/schedule.ts";
import { quote } from "../core/errors.ts";
import { games } from "../games/registry.ts";
import { arenaMessages } from "../messages/arena.ts";
import { readEntrants } from "./arena/entrants.ts";
import { openBotLimit } from "./arena/limits.ts";
import { recordingSaver } from "./arena/recordings.ts";
import { reportOf } from "./arena/report.ts";
import { formatReport } from "./arena/reportText.ts";
import { runMatches } from "./arena/run.ts";
import { readGameId, readSeedFlag, readSetupFlags, type SetupFlags } from "./choices.ts";
import { print, printJson } from "./plainText.ts";
import { language } from "./terminal.ts";
import { UserError } from "./userError.ts";

export interface ArenaOptions extends SetupFlags {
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
  const tournament: Tournament = {
    game: games[id],
    setup: await readSetupFlags(id, options),
    games: readNumber(options, "games") ?? DEFAULT_GAMES,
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
    setup: tournament.setup,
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

  const report = reportOf(tournament, entrants, results);
  if (options.json) await printJson(report);
  else await print([formatReport(report, tournament.game.seats(tournament.setup).length)]);
}

function readNumber(options: ArenaOptions, flag: keyof typeof RANGES): number | undefined {
  const given = options[flag];
  if (given === undefined) return undefined;

  const { form, least, most } = RANGES[flag];
  if (form.test(given) && Number(given) >= least && Number(given) <= most) return Number(given);
  throw new UserError(text.outOfRange(`--${flag}`, quote(given), least, most));
}

function checkSize({ game, setup, games }: Tournament, bots: number): void {
  const matches = games * matchesPerRound(game.seats(setup).length, bots);
  if (matches === 0) throw new UserError(text.needsTwo);
  if (matches > MOST_MATCHES) throw new UserError(text.tooManyMatches(matches, MOST_MATCHES));
}
