/** Two players on real sockets, who play at random in one room, match after match. */
import { randomUUID } from "node:crypto";
import { io, type Socket } from "socket.io-client";
import type { Bot, Game, SeatView } from "../src/core/game.ts";
import { type GameId, games } from "../src/games/registry.ts";
import { createBot } from "../src/library.ts";
import {
  PROTOCOL_VERSION,
  type Reply,
  type Request,
  type RequestName,
  type Room,
} from "../src/online/protocol.ts";

const GIVE_UP_MS = 30_000;

export class Player {
  /** Set by the first reply. */
  room!: Room;
  readonly #socket: Socket;
  #onRoom: (() => void) | undefined;

  constructor(url: string, address: string) {
    this.#socket = io(url, {
      auth: { protocol: PROTOCOL_VERSION },
      extraHeaders: { "X-Forwarded-For": address },
      transports: ["websocket"],
      forceNew: true,
      reconnection: false,
    });
    this.#socket.on("room", (room) => this.#keep(room));
  }

  /** A refusal ends the benchmark. */
  async ask<Name extends RequestName>(name: Name, request: Request<Name>): Promise<void> {
    const reply: Reply = await this.#socket
      .timeout(GIVE_UP_MS)
      .emitWithAck(name as string, request);
    if (!reply.ok) throw new Error(`${name} was refused: ${reply.error.message}`);
    this.#keep(reply.room);
  }

  async catchUpWith({ round, number }: Room): Promise<void> {
    while (this.room.round !== round || this.room.number !== number) {
      await new Promise<void>((resolve) => {
        this.#onRoom = resolve;
      });
    }
  }

  close(): void {
    this.#socket.close();
  }

  #keep(room: Room): void {
    const lead = this.room ? room.round - this.room.round || room.number - this.room.number : 0;
    if (lead >= 0) this.room = room;
    this.#onRoom?.();
  }
}

export class Table {
  readonly players: readonly [Player, Player];
  rematches = 0;
  readonly #game: GameId;
  readonly #bot: Bot<SeatView>;
  #lastToAct: Player;

  constructor(url: string, address: string, game: GameId, seed: number) {
    this.players = [new Player(url, address), new Player(url, address)];
    this.#game = game;
    this.#bot = createBot(games[game] as Game, "random", seed);
    this.#lastToAct = this.players[0];
  }

  async open(): Promise<void> {
    const [host, guest] = this.players;
    await host.ask("create", { game: this.#game, token: randomUUID() });
    await guest.ask("join", { code: host.room.code, token: randomUUID() });
  }

  /** Returns when the move is acknowledged. The mover must first have been sent the last one. */
  async move(): Promise<void> {
    const latest = this.#lastToAct.room;
    for (const player of this.players) await player.catchUpWith(latest);

    const [host, guest] = this.players;
    const mover = host.room.seat === latest.toMove[0] ? host : guest;
    const { round, number, view } = mover.room;
    await mover.ask("move", { round, after: number, id: randomUUID(), move: this.#bot(view) });
    this.#lastToAct = mover;
  }

  async rematchIfOver(): Promise<void> {
    const { round, view } = this.#lastToAct.room;
    if (!view.outcome) return;

    for (const player of this.players) await player.ask("rematch", { round });
    this.#lastToAct = this.players[1];
    this.rematches++;
  }
}
