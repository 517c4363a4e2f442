/** The socket.io server: who may connect, and the checks that every message passes first. */
import type { Server as HttpServer } from "node:http";
import { setImmediate } from "node:timers/promises";
import { Server, type Socket } from "socket.io";
import { GameError, type Refusal, refusalOf } from "../core/errors.ts";
import { onlineError } from "../online/errors.ts";
import { MAX_MESSAGE_BYTES } from "../online/limits.ts";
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
import { Quotas } from "./quotas.ts";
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
  readonly #unfinished = new Set<Promise<unknown>>();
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
    this.#io.engine.on("connection", (session: EngineSession) => sessions.watch(session));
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
    await Promise.all(this.#unfinished);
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

    socket.onAny((name: unknown, ...rest: unknown[]) => {
      const answer = rest.pop();
      if (typeof answer !== "function") {
        // It is ignored, but it counts. There is nobody to tell of a refusal.
        quotas.messages.spend(socket.id).catch(() => undefined);
        return;
      }

      const handle = async (): Promise<Room> => {
        await quotas.messages.spend(socket.id);
        return queue.run(() =>
          dispatch(connection, checkName(requestSchemas, name), rest[0] ?? {}),
        );
      };
      this.#begin(async () => answer(await this.#reply(handle())));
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
  #begin(work: () => Promise<unknown>): void {
    if (this.#closing) return;

    const done = work()
      .catch(this.#options.report)
      .finally(() => this.#unfinished.delete(done));
    this.#unfinished.add(done);
  }

  #reply(result: Promise<Room>): Promise<Reply> {
    return result.then(
      (room) => ({ ok: true, room }),
      (error) => ({ ok: false, error: this.#refusal(error) }),
    );
  }

  /** Any fault but a `GameError` is the server's own: its details go to the log alone. */
  #refusal(error: unknown): Refusal {
    if (error instanceof GameError) return refusalOf(error);
    this.#options.report(error);
    return refusalOf(onlineError("store-failed"));
  }
}

function dispatch<Name extends RequestName>(
  handlers: Handlers,
  name: Name,
  body: unknown,
): Promise<Room> {
  return handlers[name](checkBody(requestSchemas[name], name, body) as CheckedRequest<Name>);
}
