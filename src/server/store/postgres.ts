/** The database that several servers share. */
import { createAdapter } from "@socket.io/postgres-adapter";
import { type Kysely, PostgresDialect, sql } from "kysely";
import pg from "pg";
import type { Backend, Report } from "./backend.ts";

/** After this long a player is told of a failure, in place of waiting on. */
const TIMEOUT_MS = 5000;

export function openPostgres(url: string, report: Report): Backend {
  // Times and seeds fit a number, and pg would hand a bigint over as a string.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const pool = new pg.Pool({
    connectionString: url,
    application_name: "recreio",
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
    types,
  });
  outliveLostConnections(pool, report);

  return {
    dialect: new PostgresDialect({ pool }),
    migrations: { "001-socket-io": { up: createAdapterTable } },
    createAdapter: () => createAdapter(pool, { errorHandler: report }),
  };
}

/**
 * The adapter holds one connection for good. If that breaks, the adapter takes another, but it
 * neither hears the error, which would end the process, nor gives the broken one back to the pool.
 */
function outliveLostConnections(pool: pg.Pool, report: Report): void {
  const lent = new WeakSet<pg.PoolClient>();
  pool.on("acquire", (client) => lent.add(client));
  pool.on("release", (_error, client) => lent.delete(client));
  pool.on("error", report);

  pool.on("connect", (client) => {
    client.on("error", report);
    client.on("end", () => {
      const isTheAdapters = client.listenerCount("notification") > 0;
      if (isTheAdapters && lent.has(client)) client.release(true);
    });
  });
}

async function createAdapterTable(database: Kysely<unknown>): Promise<void> {
  await sql`create table if not exists socket_io_attachments (
    id bigserial unique,
    created_at timestamptz default now(),
    payload bytea
  )`.execute(database);
}
