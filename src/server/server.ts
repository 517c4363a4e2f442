/** One port for the arcade's files, `/healthz` and online play. */
import { once } from "node:events";
import { createServer, type Server } from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { ROOM_IDLE_MS } from "../online/limits.ts";
import { answerHealth } from "./health.ts";
import { siteHandler } from "./site.ts";
import { Sockets } from "./sockets.ts";
import type { Report } from "./store/backend.ts";
import { type DatabaseLocation, openDatabase } from "./store/open.ts";

const SWEEP_MS = 60 * 60 * 1000;
/** How long clients have to hang up before they are cut off. A sleeping phone never does. */
const GOODBYE_MS = 250;

export interface ServerOptions {
  readonly host: string;
  /** 0 picks a free port. */
  readonly port: number;
  readonly siteFolder: string;
  readonly database: DatabaseLocation;
  /** Whether a reverse proxy names the client in `X-Forwarded-For`. */
  readonly trustProxy?: boolean;
  readonly now?: () => number;
  readonly report?: Report;
}

export interface RunningServer {
  readonly url: string;
  close(): Promise<void>;
}

export async function startServer(options: ServerOptions): Promise<RunningServer> {
  const { trustProxy = false, now = Date.now, report = console.error } = options;
  const site = siteHandler(options.siteFolder);
  const database = await openDatabase(options.database, report);
  const { store } = database;

  const sweep = (): Promise<void> =>
    store.removeRoomsUnseenSince(now() - ROOM_IDLE_MS).catch(report);
  await sweep();

  const server = createServer((request, response) => {
    if (request.url?.split("?")[0] === "/healthz") answerHealth(store, response);
    else site(request, response);
  });
  const wires = trackWires(server);
  try {
    await once(server.listen(options.port, options.host), "listening");
  } catch (error) {
    await store.close();
    throw error;
  }

  const sockets = new Sockets(server, { database, trustProxy, now, report });
  const sweeper = setInterval(sweep, SWEEP_MS);

  async function shutDown(): Promise<void> {
    clearInterval(sweeper);
    const closed = once(server.close(), "close");
    await sockets.close();
    await Promise.race([closed, setTimeout(GOODBYE_MS)]);
    for (const wire of wires) wire.destroy();
    await Promise.all([closed, store.close()]);
  }

  let closing: Promise<void> | undefined;
  const { port } = server.address() as AddressInfo;
  return { url: urlOf(options.host, port), close: () => (closing ??= shutDown()) };
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}

/** Node's own `closeAllConnections` forgets those that became WebSockets. */
function trackWires(server: Server): ReadonlySet<Socket> {
  const wires = new Set<Socket>();
  server.on("connection", (wire) => {
    wires.add(wire);
    wire.on("close", () => wires.delete(wire));
  });
  return wires;
}
