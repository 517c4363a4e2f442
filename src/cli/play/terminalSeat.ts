import type { Fault } from "../../arena/referee.ts";
import { GameError, orRefusal, printable, quote, refusalOf } from "../../core/errors.ts";
import type { Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { RESIGN } from "../../core/notation.ts";
import { type Player, peopleAmong, playersOf } from "../../core/players.ts";
import type { Meta } from "../../core/recording.ts";
import { LocalSeat } from "../../core/seat.ts";
import { StallWatch } from "../../core/stalls.ts";
import { drawSeed, startMatch } from "../../library.ts";
import { describeFault } from "../../messages/forfeits.ts";
import { titleOfBot } from "../../messages/narration.ts";
import { replayMessages } from "../../messages/replay.ts";
import { language } from "../terminal.ts";
import { type BotWorker, onThisThread } from "./botWorker.ts";
import type { Plan } from "./plan.ts";
import { WrittenSeat } from "./writtenSeat.ts";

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
  if (plan.writtenBots) {
    const players = seats.map((seat) => (seats.length > 1 && seat === ownSeat ? text.player : bot));
    return { ...common, players, assisted: true };
  }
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
  if (plan.writtenBots) {
    const seats = game.seats(setup);
    return seats.map((each) =>
      seats.length > 1 && each === seat ? { kind: "person", number: 1 } : { kind: "writtenBot" },
    );
  }
  if (bot && game.seats(setup).length === 1) return [{ kind: "bot", name: bot }];
  return playersOf({ game, setup, meta: seatingMeta(plan, seat) });
}

/** A written bot's failure, which the match holds as its resignation. */
interface Failure {
  readonly match: Match;
  /** The length of the match with that resignation. */
  readonly moveCount: number;
  readonly sentence: string;
}

/** A match in the terminal, with the bots that play in it. */
export class TerminalSeat extends LocalSeat {
  readonly plan: Plan;
  readonly #ownSeat: Seat;
  readonly #bots = new Map<Seat, BotWorker>();
  readonly #writtenSeats = new Map<Seat, WrittenSeat>();
  readonly #failures: Failure[] = [];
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
      const copy = this.#bots.size + this.#writtenSeats.size;
      // Without `--seed` a bot draws its own, so the match's seed does not give its secrets away.
      const botSeed = seed === undefined ? drawSeed() : (seed + copy) >>> 0;
      if (player.kind === "bot") this.#bots.set(seat, makeBotWorker(game, player.name, botSeed));
      if (player.kind === "writtenBot" && plan.writtenBots) {
        this.#writtenSeats.set(seat, new WrittenSeat(plan.writtenBots.player(copy), botSeed));
      }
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
    return this.match.toMove.find((seat) => this.#bots.has(seat) || this.#writtenSeats.has(seat));
  }

  /** Why written bots have forfeited this match, after its first `moveCount` moves. */
  failuresAfter(moveCount = 0): string[] {
    return this.#failures
      .filter((failure) => failure.match === this.match && failure.moveCount > moveCount)
      .map(({ sentence }) => sentence);
  }

  /** The failure that ended the match, if one did. */
  get finalFailure(): string | undefined {
    return this.match.outcome ? this.failuresAfter(this.match.moves.length - 1)[0] : undefined;
  }

  /** Sets the written bots that are to move thinking, and says whether any has not yet answered. */
  isWrittenBotThinking(): boolean {
    return this.#askWrittenBots().some(({ answer }) => answer === undefined);
  }

  async waitForWrittenBots(): Promise<void> {
    await Promise.all(this.#askWrittenBots().map(({ answered }) => answered));
  }

  /** Sets the bot thinking if it is to move, and says whether `playBot` would have to wait. */
  isBotThinking(): boolean {
    if (this.isWrittenBotThinking()) return true;
    const seat = this.botToMove;
    return seat !== undefined && this.#bots.get(seat)?.isReady(this.view(seat)) === false;
  }

  /**
   * Says whether it moved. It does not if it is no bot's turn, if the bot is going nowhere, or if it
   * is a written one that is still thinking.
   */
  playBot(seat: Seat | undefined = this.botToMove): boolean {
    if (seat === undefined) return false;
    const view = this.view(seat);
    if (this.#stallWatch?.stallIn(view)) return false;

    const bot = this.#bots.get(seat);
    if (bot) {
      this.play(bot.moveFor(view), seat);
      return true;
    }

    const answer = this.#writtenSeats.get(seat)?.take(this.match, view);
    if (answer === undefined) return false;
    const fault = typeof answer === "string" ? this.#faultOfPlaying(answer, seat) : answer;
    if (fault) this.#forfeit(seat, fault);
    return true;
  }

  /** All are asked on the same position, as in the arena. */
  #askWrittenBots(): ReturnType<WrittenSeat["ask"]>[] {
    const { match } = this;
    return match.toMove.flatMap(
      (seat) => this.#writtenSeats.get(seat)?.ask(match, this.view(seat)) ?? [],
    );
  }

  #faultOfPlaying(move: string, seat: Seat): Fault | undefined {
    const refusal: unknown = orRefusal(() => this.play(move, seat));
    if (!(refusal instanceof GameError)) return undefined;
    return { kind: "illegal", move: quote(move), error: refusalOf(refusal) };
  }

  #forfeit(seat: Seat, fault: Fault): void {
    this.#writtenSeats.get(seat)?.player.forfeit();
    this.play(RESIGN, seat);

    const { match } = this;
    const sentence = printable(`${this.plan.bot} ${describeFault(fault, language)}`);
    this.#failures.push({ match, moveCount: match.moves.length, sentence });
  }
}
