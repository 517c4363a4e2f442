/** Reads the flags of `recreio play` into what is to be played, and by whom. */

import { isDuel } from "../../arena/schedule.ts";
import { coreError } from "../../core/coreErrors.ts";
import { quote } from "../../core/errors.ts";
import type { Game, Seat } from "../../core/game.ts";
import { type GameId, games } from "../../games/registry.ts";
import { NORMAL_SPEED, SPEEDS, type Speed } from "../../games/snake/speeds.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { readSeedFlag, readSetupFlags } from "../choices.ts";
import { terminalGames } from "../games/registry.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import type { BotWorkerMaker } from "./botWorker.ts";
import { NO_BOT, type PlayFlags } from "./flags.ts";

export interface Plan {
  readonly game: Game;
  readonly setup: unknown;
  /** The opponent in a duel, or the only player in a solo game. */
  readonly bot?: string;
  /** Without one, the first move changes sides after each game. */
  readonly seat?: Seat;
  /** Without one, each match draws its own. */
  readonly seed?: number;
  readonly speed?: Speed;
  /** By default, the bot thinks on this thread. */
  readonly makeBotWorker?: BotWorkerMaker;
}

const USUAL_OPPONENT = "medium";

const text = terminalMessages[language];

export async function readPlan(id: GameId, flags: PlayFlags): Promise<Plan> {
  // Whoever names an opponent or a seat has a duel in mind.
  const wantsDuel = id === "battleship" && (flags.bot ?? flags.seat) !== undefined;
  const setup = await readSetupFlags(id, flags, wantsDuel ? { mode: "duel" } : {});

  const game: Game = games[id];
  const duel = isDuel({ game, setup });
  return {
    game,
    setup,
    bot: readBot(game, flags.bot ?? (duel ? USUAL_OPPONENT : NO_BOT)),
    seat: readSeat(flags.seat, duel),
    seed: flags.seed === undefined ? undefined : readSeedFlag(flags.seed),
    speed: readSpeed(id, flags.speed),
  };
}

function readBot(game: Game, name: string): string | undefined {
  if (name === NO_BOT) return undefined;
  if (Object.hasOwn(game.bots, name)) return name;

  const known = [...Object.keys(game.bots), NO_BOT].join(", ");
  throw coreError("bot-unknown", { name: quote(name), known });
}

function readSeat(seat: string | undefined, duel: boolean): Seat | undefined {
  if (seat === undefined) return undefined;
  if (!duel) throw new UserError(text.seatInSolo);
  if (seat !== "0" && seat !== "1") throw new UserError(text.badSeat(quote(seat)));
  return seat === "0" ? 0 : 1;
}

function readSpeed(id: GameId, given: string | undefined): Speed | undefined {
  if (given === undefined) return terminalGames[id].isRealTime ? NORMAL_SPEED : undefined;
  if (!terminalGames[id].isRealTime) throw new UserError(text.speedInTurns);

  const speed = SPEEDS.find((each) => String(each) === given);
  if (!speed) throw new UserError(text.badSpeed(quote(given), SPEEDS.join(", ")));
  return speed;
}
