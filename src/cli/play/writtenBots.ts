/** A file or a command as the bot of `recreio play`. It runs as in the arena, in its own process. */
import { basename } from "node:path";
import { MOVE_SECONDS } from "../../arena/botLimits.ts";
import { type Fault, ForfeitError } from "../../arena/referee.ts";
import { openWrittenBot, type WrittenBot } from "../arena/arenaBot.ts";
import type { Printer } from "../arena/printing.ts";
import { hangsOrCrashes, isFile, type WrittenEntrant } from "../arena/refereeProtocol.ts";
import { asPlainText, describeLoadProblem, describeWarning } from "../arena/wording.ts";
import { isInteractive } from "../terminal.ts";
import { UserError } from "../userError.ts";

/** Of what is printed while the game has the screen, this many of the last characters are kept. */
const MOST_HELD = 100_000;

/** One copy of the bot. It plays one match at a time, and hears one question at a time. */
export class WrittenPlayer {
  readonly #bot: WrittenBot;
  #lastAnswer: Promise<unknown> = Promise.resolve();
  #playing: { match: object; moveFor(view: unknown): Promise<string> } | undefined;
  #hasForfeited = false;
  #isClosed = false;

  constructor(bot: WrittenBot) {
    this.#bot = bot;
  }

  /** Another `match` object than last time, as after an undo, is a new match to the bot. */
  ask(match: object, seed: number, view: unknown): Promise<string | Fault> {
    const answer = this.#lastAnswer.then(() => this.#answer(match, seed, view));
    this.#lastAnswer = answer;
    return answer;
  }

  forfeit(): void {
    this.#hasForfeited = true;
  }

  /** Gives the bot's last prints time to arrive. */
  async endMatch(): Promise<void> {
    await this.#lastAnswer;
    await this.#endMatch();
  }

  close(): Promise<void> {
    this.#isClosed = true;
    return this.#bot.close();
  }

  async #endMatch(): Promise<void> {
    if (this.#playing) await this.#bot.endMatch({ hasForfeited: this.#hasForfeited });
    this.#playing = undefined;
  }

  async #answer(match: object, seed: number, view: unknown): Promise<string | Fault> {
    try {
      if (this.#playing?.match !== match) {
        await this.#endMatch();
        if (this.#isClosed) return { kind: "crashed" };
        this.#hasForfeited = false;
        this.#playing = { match, moveFor: await this.#bot.startMatch(seed) };
      }
      return await this.#playing.moveFor(view);
    } catch (error) {
      if (error instanceof ForfeitError) return error.fault;
      // Closing the bot cuts short whatever it was doing.
      if (this.#isClosed) return { kind: "crashed" };
      throw error;
    }
  }
}

export class WrittenBots {
  /** Without a file's folders, since the screen has little room. */
  readonly name: string;
  readonly #entrant: WrittenEntrant;
  readonly #first: WrittenBot;
  readonly #players: WrittenPlayer[];
  #heldOutput = "";
  #isClosed = false;

  constructor(entrant: WrittenEntrant) {
    this.name = isFile(entrant.bot) ? basename(entrant.name) : entrant.name;
    this.#entrant = entrant;
    this.#first = this.#open();
    this.#players = [new WrittenPlayer(this.#first)];
  }

  get isClosed(): boolean {
    return this.#isClosed;
  }

  /** Throws a `UserError` if the bot does not load. */
  async check(): Promise<void> {
    const problem = await this.#first.check();
    if (problem && !hangsOrCrashes(problem)) {
      throw new UserError(await describeLoadProblem(this.#entrant, problem));
    }
  }

  /** Each seat that the bot takes has a copy of its own. */
  player(copy: number): WrittenPlayer {
    this.#players[copy] ??= new WrittenPlayer(this.#open());
    return this.#players[copy];
  }

  async endMatch(): Promise<void> {
    await Promise.all(this.#players.map((player) => player.endMatch()));
  }

  /** Ends the processes at once, and shows what they printed while the game had the screen. */
  close(): void {
    this.#isClosed = true;
    for (const player of this.#players) void player.close();
    if (this.#heldOutput) process.stderr.write(`${asPlainText(this.#heldOutput).trimEnd()}\n`);
    this.#heldOutput = "";
  }

  #open(): WrittenBot {
    const { name, bot } = this.#entrant;
    const printer: Printer = {
      print: (output) => this.#print(output),
      warn: (warning) => this.#print(describeWarning(name, warning)),
    };
    return openWrittenBot(bot, MOVE_SECONDS, printer);
  }

  #print(output: string): void {
    if (isInteractive() && process.stderr.isTTY) {
      this.#heldOutput = (this.#heldOutput + output).slice(-MOST_HELD);
    } else process.stderr.write(asPlainText(output));
  }
}
