/** The database that several servers share. */
import { createAdapter } from "@socket.io/postgres-adapter";
import { type Kysely, PostgresDialect, type PostgresPoolClient, sql } from "kysely";
import pg from "pg";
import { type Backend, DatabaseTrouble, type Report } from "./backend.ts";
import { connectLikePsql } from "./postgresAddress.ts";

/** After this long a player is told of a failure, in place of waiting on. */
const TIMEOUT_MS = 5000;
/** Listening to other servers takes one more connection. */
const POOL_SIZE = 9;

interface Schema {
  readonly name: string;
  readonly oid: number;
}

export async function openPostgres(url: string, report: Report): Promise<Backend> {
  // Times and seeds fit a number, and pg would hand a bigint over as a string.
  const types = new pg.TypeOverrides();
  types.setTypeParser(pg.types.builtins.INT8, Number);

  const settings: pg.ClientConfig = {
    application_name: "recreio",
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
    keepAlive: true,
    types,
  };
  const first = await connectLikePsql(url, settings);
  const schema = await findSchema(first.client).finally(() => first.client.end());

  const config = { ...settings, connectionString: first.connectionString };
  const pool = new pg.Pool({ ...config, max: POOL_SIZE, allowExitOnIdle: true });
  // An unhandled error ends the process, and the pool handles only those of idle clients.
  pool.on("error", report);
  pool.on("connect", (client) => client.on("error", report));

  const listener = new Listener(config, report);
  const adaptersPool = { query: pool.query.bind(pool), connect: () => listener.connect() };
  const end = (): Promise<void> => {
    listener.close();
    return pool.end();
  };

  const errorHandler: Report = (error) => {
    // The adapter's last message to the other servers may still be waiting when the pool ends.
    if (!pool.ending) report(error);
  };
  // A channel is heard in the whole database, so each schema has its own.
  const channelPrefix = schema.name === "public" ? "socket.io" : `socket.io-${schema.oid}`;

  return {
    schema: schema.name,
    dialect: new PostgresDialect({ pool: { connect: () => borrow(pool), end } }),
    migrations: { "001-socket-io": { up: createAdapterTable } },
    createAdapter: () => createAdapter(adaptersPool as pg.Pool, { channelPrefix, errorHandler }),
  };
}

/** The first schema in `search_path`, unless the path already leads to this user's rooms. */
async function findSchema(client: pg.Client): Promise<Schema> {
  const { rows } = await client.query<Schema>(`
    with installed as (
      select relnamespace from pg_class
      where relname in ('kysely_migration', 'moves')
        and pg_table_is_visible(oid) and has_table_privilege(oid, 'insert')
      group by relnamespace having count(*) = 2
    )
    select nspname as name, oid from pg_namespace
    where oid in (select relnamespace from installed) or nspname = current_schema()
    order by oid in (select relnamespace from installed) desc`);
  if (rows.length === 0) throw new DatabaseTrouble("no-schema");
  return rows[0];
}

/**
 * A connection whose query failed is thrown away. After a timeout it is still waiting for that
 * answer, and the pool would lend it first to every later query.
 */
async function borrow(pool: pg.Pool): Promise<PostgresPoolClient> {
  const client = await pool.connect();
  let failed = false;

  const query = (text: string, values: unknown[]): Promise<pg.QueryResult> =>
    client.query(text, values).catch((error) => {
      failed = true;
      throw error;
    });
  // Kysely's type also has cursors, which no query here uses.
  return { query, release: () => client.release(failed) } as unknown as PostgresPoolClient;
}

/**
 * The connection on which the adapter hears other servers. It is kept out of the pool because the
 * adapter never returns one that broke, and goes on reconnecting if it is closed in mid-attempt.
 */
class Listener {
  readonly #config: pg.ClientConfig;
  readonly #report: Report;
  #client: pg.Client | undefined;
  #closed = false;

  constructor(config: pg.ClientConfig, report: Report) {
    this.#config = config;
    this.#report = report;
  }

  async connect(): Promise<pg.PoolClient> {
    this.#hangUp();
    // The adapter retries after any failure, so only a promise that never settles stops it.
    if (this.#closed) return new Promise(() => undefined);

    const client = new pg.Client(this.#config).on("error", this.#report);
    this.#client = client;
    await client.connect();
    return Object.assign(client, { release: () => this.#hangUp() });
  }

  close(): void {
    this.#closed = true;
    this.#hangUp();
  }

  #hangUp(): void {
    // The adapter would treat this as a lost connection.
    this.#client?.removeAllListeners("end").end().catch(this.#report);
    this.#client = undefined;
  }
}

async function createAdapterTable(database: Kysely<unknown>): Promise<void> {
  await sql`create table if not exists socket_io_attachments (
    id bigserial unique,
    created_at timestamptz default now(),
    payload bytea
  )`.execute(database);
}
