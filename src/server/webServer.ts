/** The HTTP server under the site and the sockets: its connections, their limits, and refusals. */
import { once } from "node:events";
import {
  createServer,
  IncomingMessage,
  type OutgoingHttpHeaders,
  type Server,
  type ServerResponse,
  STATUS_CODES,
} from "node:http";
import type { AddressInfo, Socket } from "node:net";
import { setTimeout } from "node:timers/promises";
import { CONNECTIONS_PER_ADDRESS, REQUEST_MS, SILENT_CONNECTION_MS } from "../online/limits.ts";
import { addressOf } from "./address.ts";
import { OpenCount } from "./quotas.ts";
import type { Report } from "./store/backend.ts";

/** How long clients have to hang up before they are cut off. A sleeping phone never does. */
const GOODBYE_MS = 250;
const TIMEOUT_CHECK_MS = 2000;

export type Answer = (request: IncomingMessage, response: ServerResponse) => Promise<void>;

/**
 * Node takes every request with an `Upgrade` header away from the ordinary handler, so the offer of
 * HTTP/2 from curl or Java would get no answer. Node 20 decides by this property, and has no option.
 */
class Request extends IncomingMessage {
  declare offersUpgrade: boolean;

  get upgrade(): boolean {
    const isWebSocket = this.offersUpgrade && this.headers.upgrade?.toLowerCase() === "websocket";
    return isWebSocket && this.method === "GET" && String(this.url).startsWith("/socket.io/");
  }

  set upgrade(offered: boolean) {
    this.offersUpgrade = offered;
  }
}

export class WebServer {
  readonly http: Server;
  readonly #report: Report;
  /** Node's own `closeAllConnections` forgets those that became WebSockets. */
  readonly #connections = new Set<Socket>();
  readonly #connectionsByAddress = new OpenCount(CONNECTIONS_PER_ADDRESS);

  constructor(answer: Answer, trustProxy: boolean, report: Report) {
    this.#report = report;
    this.http = createServer({
      IncomingMessage: Request,
      headersTimeout: REQUEST_MS,
      requestTimeout: REQUEST_MS,
      connectionsCheckingInterval: TIMEOUT_CHECK_MS,
    }).setTimeout(SILENT_CONNECTION_MS);

    this.http.on("request", (request, response) => {
      answer(request, response).catch((error) => {
        report(error);
        refuse(response, 500);
      });
    });
    this.http.on("connection", (connection) => {
      this.#connections.add(connection);
      connection.on("close", () => this.#connections.delete(connection));
      // Behind a proxy, every connection is the proxy's own.
      if (!trustProxy) this.#limit(connection);
    });
  }

  /** Gives the port. */
  async listen(port: number, host: string): Promise<number> {
    await once(this.http.listen(port, host), "listening");
    // From now on an error is about one connection that could not be accepted.
    this.http.on("error", this.#report);
    return (this.http.address() as AddressInfo).port;
  }

  /** Takes no new connection, waits for `finishWork`, and then ends the open ones. */
  async close(finishWork: () => Promise<unknown>): Promise<void> {
    const closed = once(this.http.close(), "close");
    await finishWork();
    await Promise.race([closed, setTimeout(GOODBYE_MS)]);
    for (const connection of this.#connections) connection.destroy();
    await closed;
  }

  #limit(connection: Socket): void {
    const address = addressOf({ address: connection.remoteAddress ?? "", headers: {} }, false);
    if (this.#connectionsByAddress.isFull(address)) connection.destroy();
    else connection.on("close", this.#connectionsByAddress.open(address));
  }
}

/** The decoded path, without the query. A target that cannot be read has none. */
export function pathOf({ url = "" }: IncomingMessage): string | undefined {
  try {
    // A client that talks to a proxy sends the whole address.
    const { pathname } = new URL(url.startsWith("/") ? `http://host${url}` : url);
    const path = decodeURIComponent(pathname);
    // Windows would take a backslash for the end of a folder's name.
    return path.startsWith("/") && !path.includes("\\") ? path : undefined;
  } catch {
    return undefined;
  }
}

export function sendJson(response: ServerResponse, status: number, body: object): void {
  const text = JSON.stringify(body);
  response.writeHead(status, {
    "Content-Type": "application/json",
    "Cache-Control": "no-store",
    "X-Content-Type-Options": "nosniff",
  });
  response.end(text);
}

/** Answers with an error that no cache keeps. An answer that has begun can only be cut off. */
export function refuse(
  response: ServerResponse,
  status: number,
  headers: OutgoingHttpHeaders = {},
): void {
  if (response.headersSent) {
    response.destroy();
    return;
  }
  for (const name of response.getHeaderNames()) response.removeHeader(name);

  const text = `${STATUS_CODES[status]}\n`;
  response.writeHead(status, {
    "Content-Type": "text/plain",
    "Content-Length": text.length,
    "Cache-Control": "no-store",
    ...headers,
  });
  response.end(text);
}
