/** Reads the flags of `recreio play` into what is to be played, and by whom. */
import { conditionsIn, optionsIn } from "../../core/description.ts";
import { quote } from "../../core/errors.ts";
import type { Game, Seat } from "../../core/game.ts";
import { USUAL_OPPONENT } from "../../core/players.ts";
import type { Meta } from "../../core/recording.ts";
import { type GameId, games } from "../../games/registry.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { onlyFor, readSeedFlag, readSetupFlags, type SetupFlags } from "../choices.ts";
import { terminalGames } from "../games/registry.ts";
import { NO_BOT } from "../games/terminalGame.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import type { BotWorkerMaker } from "./botWorker.ts";
import type { WrittenBots } from "./writtenBots.ts";

export interface PlayFlags extends SetupFlags {
  readonly bot?: string;
  readonly seat?: string;
  readonly seed?: string;
  readonly speed?: string;
  readonly save?: string;
}

export interface Plan {
  readonly game: Game;
  readonly setup: unknown;
  readonly conditions: Meta;
  /** The opponents, or the only player of a solo game. */
  readonly bot?: string;
  /** There if `bot` is a file or a command. It starts no process until it is asked to. */
  readonly writtenBots?: WrittenBots;
  /** Without one, the player takes the next seat after each match. */
  readonly seat?: Seat;
  /** Without one, each match draws its own. */
  readonly seed?: number;
  /** By default, bots think on this thread. */
  readonly makeBotWorker?: BotWorkerMaker;
}

const text = terminalMessages[language];

export async function readPlan(id: GameId, flags: PlayFlags): Promise<Plan> {
  const wantsOpponent = (flags.bot ?? flags.seat) !== undefined;
  const defaults = wantsOpponent ? terminalGames[id].setupWithOpponent : undefined;
  const setup = await readSetupFlags(id, flags, defaults as object | undefined);

  const game: Game = games[id];
  const seats = game.seats(setup);
  return {
    game,
    setup,
    ...(await readBot(game, flags.bot ?? (seats.length > 1 ? USUAL_OPPONENT : NO_BOT))),
    seat: flags.seat === undefined ? undefined : readSeat(flags.seat, seats),
    seed: flags.seed === undefined ? undefined : readSeedFlag(flags.seed),
    conditions: conditionsIn(game, { speed: readSpeed(id, flags.speed) }),
  };
}

async function readBot(game: Game, name: string): Promise<Pick<Plan, "bot" | "writtenBots">> {
  if (name === NO_BOT) return {};
  if (Object.hasOwn(game.bots, name)) return { bot: name };

  const { namesWrittenBot, readWrittenBot } = await import("../arena/entrants.ts");
  if (!namesWrittenBot(name)) {
    const known = [...Object.keys(game.bots), NO_BOT].join(", ");
    throw new UserError(arenaMessages[language].noSuchBot(quote(name), known));
  }

  const { WrittenBots } = await import("./writtenBots.ts");
  const writtenBots = new WrittenBots({ name, bot: await readWrittenBot(name) });
  return { bot: writtenBots.name, writtenBots };
}

function readSeat(given: string, seats: readonly Seat[]): Seat {
  if (seats.length === 1) throw new UserError(text.seatInSolo);

  const seat = seats.find((each) => String(each) === given);
  if (seat !== undefined) return seat;
  throw new UserError(text.badSeat(quote(given), seats.slice(0, -1).join(", "), seats.length - 1));
}

/** The values of the game's condition `speed`, if it has one. */
export function speedsOf(id: GameId): readonly unknown[] | undefined {
  const [, option] = optionsIn(games[id]).find(([key]) => key === "speed") ?? [];
  return option?.kind === "condition" ? option.values : undefined;
}

function readSpeed(id: GameId, given: string | undefined): unknown {
  if (given === undefined) return undefined;
  const speeds = speedsOf(id);
  if (!speeds) throw onlyFor("--speed", speedsOf);

  const speed = speeds.find((each) => String(each) === given);
  if (speed === undefined) throw new UserError(text.badSpeed(quote(given), speeds.join(", ")));
  return speed;
}
