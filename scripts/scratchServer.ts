import { type RunningServer, type ServerOptions, startServer } from "../src/server/server.ts";

/** The built arcade on a free port of this machine, with a database that keeps nothing. */
export function startScratchServer(options: Partial<ServerOptions> = {}): Promise<RunningServer> {
  return startServer({
    host: "127.0.0.1",
    port: 0,
    siteFolder: "dist/web",
    database: { file: ":memory:" },
    ...options,
  });
}
