/** One port for the arcade's files, `/healthz`, online play and classes. */

import { CLASS_IDLE_MS } from "../online/classLimits.ts";
import { ROOM_IDLE_MS } from "../online/limits.ts";
import { ClassRoutes, isClassRequest } from "./classes/classRoutes.ts";
import { HealthCheck } from "./health.ts";
import { serveFile } from "./site.ts";
import { Sockets } from "./sockets.ts";
import type { Report } from "./store/backend.ts";
import { type DatabaseLocation, openDatabase } from "./store/open.ts";
import { type Answer, pathOf, refuse, WebServer } from "./webServer.ts";

const SWEEP_MS = 60 * 60 * 1000;

export interface ServerOptions {
  readonly host: string;
  /** 0 picks a free port. */
  readonly port: number;
  readonly siteFolder: string;
  /** With `null`, it serves the arcade without rooms or classes. */
  readonly database: DatabaseLocation | null;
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
  const database = options.database && (await openDatabase(options.database, report));
  const store = database?.store;

  async function sweep(): Promise<void> {
    await store?.removeRoomsUnseenSince(now() - ROOM_IDLE_MS).catch(report);
    await database?.classStore.removeClassesUnusedSince(now() - CLASS_IDLE_MS).catch(report);
  }
  await sweep();

  const health = new HealthCheck(store, report);
  const classes =
    database && new ClassRoutes({ store: database.classStore, now, report }, trustProxy);
  const answer: Answer = async (request, response) => {
    const isRead = request.method === "GET" || request.method === "HEAD";
    if (pathOf(request) === "/healthz") await health.answer(response);
    else if (classes && isClassRequest(request)) await classes.answer(request, response);
    else if (isRead) await serveFile(options.siteFolder, request, response, report);
    else refuse(response, 405, { Allow: "GET, HEAD" });
  };

  const server = new WebServer(answer, trustProxy, report);
  const port = await server.listen(options.port, options.host).catch(async (error) => {
    await store?.close();
    throw error;
  });
  const sockets = database && new Sockets(server.http, { database, trustProxy, now, report });
  const sweeper = setInterval(sweep, SWEEP_MS);

  async function shutDown(): Promise<void> {
    clearInterval(sweeper);
    await server.close(() => Promise.all([sockets?.close(), classes?.close()]));
    await health.finish();
    await store?.close();
  }

  let closing: Promise<void> | undefined;
  return { url: urlOf(options.host, port), close: () => (closing ??= shutDown()) };
}

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(":") ? `[${host}]` : host}:${port}/`;
}
