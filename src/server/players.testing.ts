/** Real socket.io clients and scratch servers, all put away when the test ends. */
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Database from "libsql";
import { io } from "socket.io-client";
import { expect, onTestFinished } from "vitest";
import { startScratchServer } from "../../scripts/scratchServer.ts";
import { spawnServer } from "../../scripts/serverProcess.ts";

/** For `expect.poll`. The time only guards against hangs. */
export const PATIENTLY = { interval: 5, timeout: 30_000 };

export const HOST_FLEET = "A0h C0h E0h";
export const GUEST_FLEET = "A9v D9v F7v";
/** Seat 0 wins at Jogo da Velha. */
export const QUICK_WIN = ["A1", "B1", "A2", "B2", "A3"];

export class Player {
  /** As the server last sent it. */
  room;
  pushes = [];
  /** All that came over the wire after the handshake, but for pings. */
  packets = [];

  constructor(url, { token = randomUUID(), ...options } = {}) {
    const defaults = { auth: { protocol: 1 }, transports: ["websocket"], reconnection: false };
    this.token = token;
    this.socket = io(url, { ...defaults, forceNew: true, ...options });
    this.socket.io.engine.on("data", (packet) => this.packets.push(packet));
    this.socket.on("room", (room) => {
      this.pushes.push(room);
      this.room = room;
    });
    onTestFinished(() => void this.socket.close());
  }

  /** With `emitWithAck`, a push that came after the reply could be handled before it. */
  send(name, request) {
    return new Promise((resolve, reject) => {
      this.socket.timeout(PATIENTLY.timeout).emit(name, request, (error, reply) => {
        if (error) return reject(error);
        if (reply.ok) this.room = reply.room;
        resolve(reply);
      });
    });
  }

  /** Gives the room, and fails on a refusal. */
  async ask(name, request = {}) {
    const { room, error } = await this.send(name, request);
    expect(error).toBeUndefined();
    return room;
  }

  /** Gives the refusal's code, or "ok". */
  async answerTo(name, request = {}) {
    return (await this.send(name, request)).error?.code ?? "ok";
  }

  create(request = {}) {
    return this.ask("create", { game: "tictactoe", token: this.token, ...request });
  }

  join(code, request = {}) {
    return this.ask("join", { code, token: this.token, ...request });
  }

  answerToJoining(code) {
    return this.answerTo("join", { code, token: this.token });
  }

  /** The request for a move in the position that this player sees. */
  draft(move) {
    return { round: this.room.round, after: this.room.number, id: randomUUID(), move };
  }

  play(move) {
    return this.ask("move", this.draft(move));
  }

  /** Waits for pushes, without asking, until the room has these fields. */
  async sees(fields) {
    for (;;) {
      try {
        return expect(this.room).toMatchObject(fields);
      } catch (mismatch) {
        await this.#nextPush(mismatch);
      }
    }
  }

  /** Gives "ok", or the code with which the server turned the socket away. */
  admission() {
    return new Promise((resolve) => {
      this.socket.once("connect", () => resolve("ok"));
      this.socket.once("connect_error", (error) => resolve(error.data?.code ?? error.message));
    });
  }

  /** Gives socket.io's reason. */
  disconnection() {
    return new Promise((resolve) => this.socket.once("disconnect", resolve));
  }

  #nextPush(mismatch) {
    return new Promise((resolve, reject) => {
      const timer = setTimeout(reject, PATIENTLY.timeout, mismatch);
      this.socket.once("room", () => resolve(clearTimeout(timer)));
    });
  }
}

/** A host and a guest in a new room. */
export async function seatPair(url, request = {}, guestUrl = url) {
  const [host, guest] = [new Player(url), new Player(guestUrl)];
  const { code } = await host.create(request);
  await guest.join(code);
  await host.sees({ friend: { away: false } });
  return { host, guest, code };
}

/** The two take turns, from `first`, and each move must reach the other unasked. */
export async function playInTurn(first, second, moves) {
  for (const [index, move] of moves.entries()) {
    const [mover, other] = index % 2 === 0 ? [first, second] : [second, first];
    const { round, number } = await mover.play(move);
    await other.sees({ round, number });
  }
}

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "recreio-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A database file's place, and a connection to it beside the server's. */
export function scratchDatabase() {
  const folder = scratchFolder();
  const file = join(folder, "recreio.db");
  const connection = new Database(file, { timeout: PATIENTLY.timeout });
  onTestFinished(() => void connection.close());
  return { folder, file, connection, rows: (query) => connection.prepare(query).all() };
}

/** The test fails if it leaves a fault in `faults`, which is the server's log. */
export async function serve(options = {}) {
  const faults = [];
  const server = await startScratchServer({ report: (fault) => faults.push(fault), ...options });
  onTestFinished(async () => {
    await server.close();
    expect(faults).toEqual([]);
  });
  return { ...server, faults };
}

export async function healthOf(url) {
  const response = await fetch(`${url}healthz`);
  return { http: response.status, ...(await response.json()) };
}

/** The real command, killed at the end of the test if it is still running. */
export function runCommand(flags, variables) {
  const server = spawnServer(flags, variables);
  onTestFinished(() => server.stop("SIGKILL"));
  return server;
}

/** A port on loopback that was free a moment ago. */
export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}
