import type { Seat } from "../../core/game.ts";
import { type Player, peopleAmong, playersOf } from "../../core/players.ts";
import type { Meta } from "../../core/recording.ts";
import { LocalSeat } from "../../core/seat.ts";
import { StallWatch } from "../../core/stalls.ts";
import { startMatch } from "../../library.ts";
import { titleOfBot } from "../../messages/narration.ts";
import { replayMessages } from "../../messages/replay.ts";
import { language } from "../terminal.ts";
import { type BotWorker, onThisThread } from "./botWorker.ts";
import type { Plan } from "./plan.ts";

const text = replayMessages[language];

/** The part of `meta` that tells who plays, in a game of several seats. */
function seatingMeta({ game, setup, bot }: Plan, ownSeat: Seat): Meta {
  const opponent = bot ?? "person";
  if (!game.description?.seatingFor) return { opponent, seat: ownSeat };
  return { seating: game.seats(setup).map((seat) => (seat === ownSeat ? "person" : opponent)) };
}

/** Says who played as the page does, so that the recording reads well there too. */
function metaFor(plan: Plan, ownSeat: Seat): Meta {
  const { game, setup, bot, conditions } = plan;
  const seats = game.seats(setup);
  const common = { date: new Date().toISOString(), ...conditions };
  if (seats.length === 1) {
    return bot ? { ...common, players: [titleOfBot(game, bot, language)], assisted: true } : common;
  }
  if (bot !== "random") return { ...common, ...seatingMeta(plan, ownSeat) };

  // The page does not offer this bot as an opponent, so the players are named instead.
  const players = seats.map((seat) =>
    seat === ownSeat ? text.player : titleOfBot(game, bot, language),
  );
  return { ...common, players };
}

/** The plan's bot takes all seats but the player's. In a solo game it takes the only one. */
function seatPlayers(plan: Plan, seat: Seat): Player[] {
  const { game, setup, bot } = plan;
  if (bot && game.seats(setup).length === 1) return [{ kind: "bot", name: bot }];
  return playersOf({ game, setup, meta: seatingMeta(plan, seat) });
}

/** A match in the terminal, with the bots that play in it. */
export class TerminalSeat extends LocalSeat {
  readonly plan: Plan;
  readonly #ownSeat: Seat;
  readonly #bots = new Map<Seat, BotWorker>();
  /** Only a bot that plays alone can go on for ever. */
  readonly #stallWatch: StallWatch | null;

  constructor(plan: Plan, ownSeat: Seat = plan.seat ?? 0) {
    const { game, setup, seed, makeBotWorker = onThisThread } = plan;
    const players = seatPlayers(plan, ownSeat);
    super(startMatch(game, setup as object, seed), () => players);
    this.match.meta = metaFor(plan, ownSeat);
    this.plan = plan;
    this.#ownSeat = ownSeat;
    this.#stallWatch = this.isWatched ? new StallWatch(this.match) : null;

    for (const [seat, player] of players.entries()) {
      if (player.kind !== "bot") continue;
      // Without `--seed` a bot draws its own, so the match's seed does not give its secrets away.
      const botSeed = seed === undefined ? undefined : (seed + this.#bots.size) >>> 0;
      this.#bots.set(seat, makeBotWorker(game, player.name, botSeed));
    }
  }

  override get ownSeat(): Seat {
    return this.#ownSeat;
  }

  /** No person plays. */
  get isWatched(): boolean {
    return peopleAmong(this.players).length === 0;
  }

  /** In the terminal, bots do not wait for people who may move too. */
  override get botToMove(): Seat | undefined {
    return this.match.toMove.find((seat) => this.#bots.has(seat));
  }

  /** Sets the bot thinking if it is to move, and says whether `playBot` would have to wait. */
  isBotThinking(): boolean {
    const seat = this.botToMove;
    return seat !== undefined && this.#bots.get(seat)?.isReady(this.view(seat)) === false;
  }

  /** Says whether it moved. It does not if it is no bot's turn, or if the bot is going nowhere. */
  playBot(seat: Seat | undefined = this.botToMove): boolean {
    if (seat === undefined) return false;
    const bot = this.#bots.get(seat);
    const view = this.view(seat);
    if (!bot || this.#stallWatch?.stallIn(view)) return false;

    this.play(bot.moveFor(view), seat);
    return true;
  }
}
