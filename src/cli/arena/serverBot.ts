/** A bot that is a web server. The game's `ServerApi` says what is sent and what an answer means. */
import { setImmediate as handleEvents } from "node:timers/promises";
import type { UntrustedBot } from "../../arena/referee.ts";
import {
  countAnswer,
  emptyTally,
  type ServerProblem,
  type ServerTally,
} from "../../arena/serverProblems.ts";
import { quote } from "../../core/errors.ts";
import type { ServerApi } from "../../core/serverApi.ts";
import type { ArenaBot, Place } from "./arenaBot.ts";
import { askServer, type ServerReply } from "./askServer.ts";

export class ServerBot implements ArenaBot {
  readonly #address: string;
  readonly #api: ServerApi;
  #tally = emptyTally();

  constructor(address: string, api: ServerApi) {
    this.#address = address;
    this.#api = api;
  }

  async startMatch(_seed: number, place: Place): Promise<UntrustedBot> {
    this.#tally = emptyTally();
    await this.#post("start", place);
    return () => this.#move(place);
  }

  async endMatch(place: Place): Promise<ServerTally> {
    await this.#post("end", place);
    return this.#tally;
  }

  async close(): Promise<void> {}

  async #move(place: Place): Promise<string> {
    const { answer, problem, milliseconds } = await this.#post("move", place);
    const move = problem ? undefined : this.#api.moveIn(answer);
    countAnswer(this.#tally, move === undefined ? (problem ?? noMoveIn(answer)) : undefined);

    const { seats, timeoutMs } = place.serverMatch;
    seats[place.seat].answer = move === undefined ? undefined : answer;
    seats[place.seat].latencyMs = problem?.kind === "late" ? timeoutMs : milliseconds;
    return move ?? this.#api.moveWithoutAnAnswer(place.view());
  }

  async #post(path: string, place: Place): Promise<ServerReply & { milliseconds: number }> {
    // All seats' requests are written before any is sent, so none tells of this turn's answers.
    const body = this.#api.requestFor(place.view(), place.serverMatch);
    // Built-in bots think on this thread. The server's time starts when they are done.
    await handleEvents();

    const { timeoutMs } = place.serverMatch;
    const start = performance.now();
    const reply = await askServer(this.#address, { path, body, timeoutMs });
    return { ...reply, milliseconds: performance.now() - start };
  }
}

/** Only the first level of the answer is shown, since it may be nested very deeply. */
function noMoveIn(answer: unknown): ServerProblem {
  const { move } = Object(answer);
  return { kind: "no-move", text: move === undefined ? "" : quote(move) };
}
