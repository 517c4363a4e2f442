/** The referee of one table, which plays a match at a time. Written bots run in sandboxes. */
import { expose } from "comlink";
import { MOVE_SECONDS } from "../../../../../arena/botLimits.ts";
import {
  type Fault,
  ForfeitError,
  Referee,
  type UntrustedBot,
} from "../../../../../arena/referee.ts";
import type { ScheduledMatch } from "../../../../../arena/schedule.ts";
import type { PlayedMatch } from "../../../../../arena/standings.ts";
import { seededBot } from "../../../../../core/bots.ts";
import type { Seat } from "../../../../../core/game.ts";
import { Match } from "../../../../../core/match.ts";
import type { Entry, Plan } from "../../../../../formats/tournament.ts";
import { games } from "../../../../../games/registry.ts";
import type { Problem } from "../../bot/sandbox/protocol.ts";
import { type Prepared, prepare, SandboxedBot } from "../../bot/sandbox/sandboxedBot.ts";
import { BusyWatch, type TellBusy } from "./busyWatch.ts";

export type Rules = Pick<Plan, "game" | "setup" | "deniesBuiltIns" | "entries">;

/** The way into a sandbox, for one match. */
export interface Door {
  readonly port: MessagePort;
  readonly hasPlayed: boolean;
}

export interface Sitting {
  readonly scheduled: ScheduledMatch;
  /** By seat. `null` for a built-in bot, and a fault for a bot that forfeits unasked. */
  readonly seats: readonly (Door | Fault | null)[];
  /** Written bots then run one at a time, and each is announced first. */
  readonly isCareful: boolean;
}

export interface Recorded extends PlayedMatch {
  readonly recording?: string;
}

let rules: Rules;
let tellBusy: TellBusy;
const programs = new Map<Entry, Prepared>();

function open(given: Rules, onBusy: TellBusy): void {
  rules = given;
  tellBusy = onBusy;
}

function forfeiting(problem: Problem): UntrustedBot {
  return () => Promise.reject(new ForfeitError(problem as Fault));
}

/** Loads a written bot afresh, or gives the reason why it did not load. */
async function load(
  { scheduled, seats }: Sitting,
  seat: Seat,
  watch: BusyWatch,
): Promise<SandboxedBot | Problem> {
  const { entrant, seed } = scheduled.seats[seat];
  const { port, hasPlayed } = seats[seat] as Door;
  const entry = rules.entries[entrant];
  const program = programs.get(entry) ?? prepare("code" in entry.bot ? entry.bot.code : "");
  programs.set(entry, program);

  let bot: SandboxedBot;
  try {
    bot = await SandboxedBot.connect(port, program);
  } catch (error) {
    // A sandbox that once answered is silent because the bot left something running in it.
    if (hasPlayed) return { kind: "timeout", seconds: MOVE_SECONDS };
    throw error;
  }
  bot.tournament = { deniesBuiltIns: rules.deniesBuiltIns };
  return (await watch.during(entrant, () => bot.load(seed))) ?? bot;
}

async function watched<Result>(
  sitting: Sitting,
  work: (watch: BusyWatch) => Promise<Result>,
): Promise<Result> {
  const watch = new BusyWatch(tellBusy, sitting.isCareful);
  try {
    return await work(watch);
  } finally {
    watch.stop();
    for (const seat of sitting.seats) if (seat && "port" in seat) seat.port.close();
  }
}

/** Only loads the first seat's bot. */
function check(sitting: Sitting): Promise<Problem | null> {
  return watched(sitting, async (watch) => {
    const loaded = await load(sitting, 0, watch);
    return loaded instanceof SandboxedBot ? null : loaded;
  });
}

function play(sitting: Sitting): Promise<Recorded> {
  return watched(sitting, async (watch) => {
    const { scheduled, seats } = sitting;
    const game = games[rules.game];
    const match = new Match<unknown, unknown>(game, rules.setup, scheduled.seed);
    const entries = scheduled.seats.map(({ entrant }) => rules.entries[entrant]);
    match.meta = { players: entries.map(({ name }) => name), assisted: true };
    const written = new Map<Seat, SandboxedBot>();

    async function botIn(seat: Seat): Promise<UntrustedBot> {
      const { entrant, seed } = scheduled.seats[seat];
      const [given, { bot }] = [seats[seat], entries[seat]];
      if (given && "kind" in given) return forfeiting(given);
      if ("builtIn" in bot) return seededBot<unknown>(game, bot.builtIn, seed);

      const loaded = await load(sitting, seat, watch);
      if (!(loaded instanceof SandboxedBot)) return forfeiting(loaded);
      written.set(seat, loaded);
      return (view) => watch.during(entrant, () => loaded.decide(view));
    }

    const bots = await Promise.all(match.seats.map(botIn));
    const summary = await new Referee(match, bots, () => performance.now()).playOut();
    const forfeits = summary.forfeits.map((forfeit) => ({
      ...forfeit,
      fault: (written.get(forfeit.seat)?.locate(forfeit.fault) ?? forfeit.fault) as Fault,
    }));
    return { scheduled, ...summary, forfeits, recording: match.save() };
  });
}

const api = { open, check, play };
export type TableApi = typeof api;
expose(api);
