import { isDuel } from "../../arena/schedule.ts";
import { otherSeat, type Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import type { Meta } from "../../core/recording.ts";
import { StallWatch } from "../../core/stalls.ts";
import type { Played, Position } from "../../core/timeline.ts";
import { startMatch } from "../../library.ts";
import { replayMessages } from "../../messages/replay.ts";
import { terminalMessages } from "../../messages/terminal.ts";
import { language } from "../terminal.ts";
import { type BotWorker, onThisThread } from "./botWorker.ts";
import type { Plan } from "./plan.ts";

const botNames: Readonly<Record<string, string>> = {
  ...replayMessages[language].bots,
  random: terminalMessages[language].randomBot,
};

/** Says who played as the page does, so that the recording reads well there, in either language. */
function metaFor({ game, setup, bot, speed }: Plan, seat: Seat): Meta {
  const common = { date: new Date().toISOString(), speed };
  if (!isDuel({ game, setup })) {
    return bot ? { ...common, players: [botNames[bot]], assisted: true } : common;
  }
  if (bot !== "random") return { ...common, opponent: bot ?? "person", seat };

  const players = [replayMessages[language].player, botNames.random];
  return { ...common, players: seat === 0 ? players : players.reverse() };
}

/** A match, with the people and the bot that play it. */
export class Table {
  readonly match: Match;
  /** The person's seat, or that of the first of two. */
  readonly seat: Seat;
  readonly people: readonly Seat[];
  readonly #bot: BotWorker | undefined;
  readonly #watch: StallWatch;

  constructor(plan: Plan, seat: Seat = plan.seat ?? 0) {
    const { game, setup, bot, seed, makeBotWorker = onThisThread } = plan;
    this.match = startMatch(game, setup as object, seed);
    this.match.meta = metaFor(plan, seat);
    this.seat = seat;

    const botsSeat = isDuel(plan) ? otherSeat(seat) : seat;
    this.people = game.seats(setup).filter((each) => bot === undefined || each !== botsSeat);
    // A seed that was drawn is not shared with the bot, whose fleet would then follow from it.
    this.#bot = bot === undefined ? undefined : makeBotWorker(game, bot, seed);
    this.#watch = new StallWatch(this.match);
  }

  get personToMove(): Seat | undefined {
    return this.match.toMove.find((seat) => this.people.includes(seat));
  }

  get botToMove(): Seat | undefined {
    return this.match.toMove.find((seat) => !this.people.includes(seat));
  }

  /** Sets the bot thinking if it is to move, and says whether `playBot` would have to wait. */
  isBotThinking(): boolean {
    const seat = this.botToMove;
    return seat !== undefined && this.#bot?.isReady(this.match.view(seat)) === false;
  }

  /** Gives `undefined` if it is not the bot's turn, or if the bot is going nowhere. */
  playBot(): Played | undefined {
    const seat = this.botToMove;
    if (seat === undefined || !this.#bot) return undefined;

    const view = this.match.view(seat);
    return this.#watch.stallIn(view) === null
      ? this.play(this.#bot.moveFor(view), seat)
      : undefined;
  }

  /** Throws a `GameError` for a move that the rules refuse. */
  play(move: string, seat: Seat): Played {
    const { match } = this;
    match.play(move, seat);
    return { text: match.moves[match.moves.length - 1], seat };
  }
}

/** The match as it stands, after `move`. */
export function positionOf(match: Match, move: Played | null): Position {
  const views = match.game.seats(match.setup).map((seat) => match.view(seat));
  return {
    step: match.moves.length,
    moveCount: match.moves.length,
    views,
    move,
    moves: move ? [move] : [],
    outcome: match.outcome,
  };
}
