/** A referee process. It runs the rules and the built-in bots, and never a bot that people wrote. */
import { randomUUID } from "node:crypto";
import { basename } from "node:path";
import { setImmediate as handleEvents } from "node:timers/promises";
import type { Absences } from "../../arena/league.ts";
import { type Fault, ForfeitError, Referee } from "../../arena/referee.ts";
import type { ScheduledMatch } from "../../arena/schedule.ts";
import type { Game } from "../../core/game.ts";
import { Match } from "../../core/match.ts";
import { games } from "../../games/registry.ts";
import { beforeLeaving } from "../leaving.ts";
import { type ArenaBot, BotPool, type Place } from "./arenaBot.ts";
import {
  type Answers,
  type Entrant,
  isServer,
  type RefereeMessage,
  type RefereeRequest,
  type RunSettings,
} from "./refereeProtocol.ts";

/** Built-in bots never wait, so a long match must pause to notice that the arena has stopped. */
const MOVES_BETWEEN_PAUSES = 500;

/** A replay has little room for a name, so folders and `http://` are left out unless they tell bots apart. */
function shortNames(entrants: readonly Entrant[]): string[] {
  const names = entrants.map(({ name }) => name);
  const short = entrants.map(({ name, bot }) =>
    isServer(bot) ? name.replace(/^\w+:\/\//, "") : basename(name),
  );
  return new Set(short).size === new Set(names).size ? short : names;
}

function absentBot(fault: Fault): ArenaBot {
  const forfeit = (): Promise<never> => Promise.reject(new ForfeitError(fault));
  return { startMatch: async () => forfeit, close: async () => {} };
}

async function play(
  settings: RunSettings,
  pool: BotPool,
  { number, seed, seats }: ScheduledMatch,
  absences: Absences,
): Promise<Answers["match"]> {
  const game: Game = games[settings.game];
  const setup = settings.setups[(number - 1) % settings.setups.length];
  const match = new Match(game, setup, seed);
  const entrants = seats.map(({ entrant }) => settings.entrants[entrant]);
  const names = shortNames(entrants);
  match.meta = { players: names, assisted: true };

  const serverMatch = {
    id: randomUUID(),
    timeoutMs: settings.serverTimeoutMs,
    seats: entrants.map(({ bot }, seat) => ({
      name: names[seat],
      profile: isServer(bot) ? bot.profile : undefined,
    })),
  };
  const places = match.seats.map(
    (seat): Place => ({ seat, view: () => match.view(seat), serverMatch }),
  );

  const bots = pool.botsFor(seats.map(({ entrant }) => entrant)).map((bot, seat) => {
    const fault = absences[seat];
    return fault ? absentBot(fault) : bot;
  });
  const players = await Promise.all(
    bots.map((bot, seat) => bot.startMatch(seats[seat].seed, places[seat])),
  );
  const referee = new Referee(match, players, () => performance.now());
  for (let move = 1; !referee.summary; move++) {
    await referee.step();
    if (move % MOVES_BETWEEN_PAUSES === 0) await handleEvents();
  }
  const forfeited = referee.forfeits.map(({ seat }) => seat);
  const tallies = await Promise.all(
    bots.map((bot, seat) =>
      bot.endMatch?.({ ...places[seat], hasForfeited: forfeited.includes(seat) }),
    ),
  );

  return {
    result: referee.summary,
    recording: settings.wantsRecordings ? match.save() : null,
    serverTallies: tallies.map((tally) => tally ?? null),
  };
}

function send(message: RefereeMessage): void {
  process.send?.(message, (error: Error | null) => {
    if (error) process.exit();
  });
}

process.once("message", (settings: RunSettings) => {
  const pool = new BotPool(settings, send);
  beforeLeaving(() => void pool.close());
  process.on("disconnect", () => pool.close().then(() => process.exit()));

  process.on("message", async (request: RefereeRequest) => {
    const answer =
      request.kind === "match"
        ? play(settings, pool, request.scheduled, request.absences)
        : pool.get(request.entrant).check?.();
    send({ kind: "answer", answer: (await answer) ?? null });
  });
});
