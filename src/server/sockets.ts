/** The socket.io server: who may connect, and the checks that every message passes first. */
import type { Server as HttpServer } from "node:http";
import { setImmediate } from "node:timers/promises";
import { Server, type Socket } from "socket.io";
import { GameError, type Refusal, refusalOf } from "../core/errors.ts";
import { onlineError } from "../online/errors.ts";
import { MAX_MESSAGE_BYTES, MESSAGES_PER_SOCKET } from "../online/limits.ts";
import {
  type CheckedRequest,
  type ClientEvents,
  PROTOCOL_VERSION,
  type Reply,
  type RequestName,
  type Room,
  requestSchemas,
  type ServerEvents,
} from "../online/protocol.ts";
import { addressOf } from "./address.ts";
import { Connection, type Handlers, type Services } from "./connection.ts";
import { Queue } from "./queue.ts";
import { Quotas, RateCount } from "./quotas.ts";
import { checkBody, checkName } from "./requests.ts";
import { Rooms } from "./rooms/rooms.ts";
import { dropIfBackedUp, type EngineSession, SessionLimits } from "./sessionLimits.ts";
import type { Report } from "./store/backend.ts";
import type { OpenDatabase } from "./store/open.ts";

/** What servers that share a database tell one another. */
interface ClusterEvents {
  changed: (code: string) => void;
}

type PlayerSocket = Socket<ClientEvents, ServerEvents, ClusterEvents>;

export interface SocketOptions {
  readonly database: OpenDatabase;
  readonly trustProxy: boolean;
  readonly now: () => number;
  readonly report: Report;
}

export class Sockets {
  readonly #io: Server<ClientEvents, ServerEvents, ClusterEvents>;
  readonly #options: SocketOptions;
  readonly #services: Services;
  #unfinished = 0;
  #onAllFinished: (() => void) | undefined;
  #closing = false;

  constructor(server: HttpServer, options: SocketOptions) {
    const { store, createAdapter } = options.database;
    this.#options = options;
    const sessions = new SessionLimits(options.trustProxy);
    this.#io = new Server({
      serveClient: false,
      maxHttpBufferSize: MAX_MESSAGE_BYTES,
      adapter: createAdapter?.(),
      // A session opened during the shutdown would keep the process alive until it timed out.
      allowRequest: (request, decide) => {
        if (sessions.mayOpen(request)) decide(null, !this.#closing);
        else decide("too-many-connections", false);
      },
    }).attach(server);
    encodeAsText(this.#io);
    this.#io.engine.on("connection", (session: EngineSession) => {
      sessions.watch(session);
      forgetSentPackets(session);
    });
    server.on("upgrade", (_request, webSocket) => dropIfBackedUp(webSocket));

    const context = { store, now: options.now };
    const rooms = new Rooms(context, (code) => {
      if (createAdapter) this.#io.serverSideEmit("changed", code);
    });
    this.#services = { ...context, rooms, quotas: new Quotas() };

    this.#io.on("changed", (code) => this.#begin(() => rooms.reread(code)));
    this.#io.use((socket, next) => {
      const error = this.#reasonToRefuse(socket);
      next(error && Object.assign(new Error(error.message), { data: this.#refusal(error) }));
    });
    this.#io.on("connection", (socket) => {
      sessions.endHandshake(socket.conn);
      this.#serve(socket);
    });
  }

  /** Answers the requests in hand, then drops every socket. Clients reconnect by themselves. */
  async close(): Promise<void> {
    this.#closing = true;
    if (this.#unfinished > 0) {
      await new Promise<void>((resolve) => {
        this.#onAllFinished = resolve;
      });
    }
    // Closing drops the answers that are still waiting behind another.
    await setImmediate();
    this.#io.engine.close();
    await this.#io.sockets.adapter.close();
  }

  #reasonToRefuse({ handshake }: PlayerSocket): GameError | undefined {
    if (handshake.auth.protocol !== PROTOCOL_VERSION) {
      return onlineError("protocol-unsupported", { supported: PROTOCOL_VERSION });
    }
    const address = addressOf(handshake, this.#options.trustProxy);
    if (!this.#services.quotas.sockets.isFull(address)) return undefined;
    return onlineError("too-many-connections");
  }

  #serve(socket: PlayerSocket): void {
    const { quotas } = this.#services;
    const address = addressOf(socket.handshake, this.#options.trustProxy);
    const send = (room: Room): void => void socket.emit("room", room);
    const connection = new Connection(this.#services, { socketId: socket.id, address, send });
    const queue = new Queue();
    const messages = new RateCount(MESSAGES_PER_SOCKET);

    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const secondsToWait = messages.add();
      const answer = rest.pop();
      // It is ignored, but it has counted. There is nobody to tell of a refusal.
      if (typeof answer !== "function") return;

      this.#begin(async () => {
        let reply: Reply;
        try {
          if (secondsToWait > 0) throw onlineError("too-many-messages", { seconds: secondsToWait });
          const room = await queue.run(() =>
            dispatch(connection, checkName(requestSchemas, name), rest[0] ?? {}),
          );
          reply = { ok: true, room };
        } catch (error) {
          reply = { ok: false, error: this.#refusal(error) };
        }
        answer(reply);
      });
    });

    socket.on("disconnect", quotas.sockets.open(address));
    socket.on("disconnect", () => {
      // A session that outlived its socket would count against no limit.
      socket.conn.close(true);
      this.#begin(async () => {
        // A request that came with the last packet has yet to reach the queue.
        await setImmediate();
        await queue.run(() => connection.leave());
      });
    });
  }

  /** Starts work that `close` waits for. What comes too late goes unanswered, and is sent again. */
  async #begin(work: () => Promise<unknown>): Promise<void> {
    if (this.#closing) return;

    this.#unfinished++;
    try {
      await work();
    } catch (error) {
      this.#options.report(error);
    }
    this.#unfinished--;
    if (this.#unfinished === 0) this.#onAllFinished?.();
  }

  /** Any fault but a `GameError` is the server's own: its details go to the log alone. */
  #refusal(error: unknown): Refusal {
    if (error instanceof GameError) return refusalOf(error);
    this.#options.report(error);
    return refusalOf(onlineError("store-failed"));
  }
}

/** socket.io looks through all of a message for binary data, which this server never sends. */
export function encodeAsText({ encoder }: Pick<Server, "encoder">): void {
  const encode = encoder.encode.bind(encoder);
  encoder.encode = (packet) => {
    if (packet.nsp !== "/" || packet.data === undefined) return encode(packet);
    return [`${packet.type}${packet.id ?? ""}${JSON.stringify(packet.data)}`];
  };
}

/**
 * A session's list of packets waits seconds to be used, so V8 takes it for long-lived. It would then
 * keep and copy each sent message until its next full collection, unless the list is emptied.
 */
function forgetSentPackets(session: EngineSession): void {
  let sending: unknown[] = [];
  session.on("flush", (packets: unknown[]) => {
    sending = packets;
  });
  session.on("drain", () => {
    sending.length = 0;
  });
}

function dispatch<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  body: unknown,
): Promise<Room> {
  return handlers[name](checkBody(requestSchemas[name], name, body) as CheckedRequest<Name>);
}
