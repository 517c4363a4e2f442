/** The default database: one libsql (SQLite) file, with nothing to set up. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { setImmediate } from "node:timers/promises";
import {
  type CompiledQuery,
  type DatabaseConnection,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import Database from "libsql";
import type { Backend } from "./backend.ts";

/** How long to wait for another process that is writing to the same file. */
const BUSY_TIMEOUT_MS = 2000;

/**
 * A commit costs far more than a write. So when writes had to share one, the server is busy, and
 * the next commit comes this much later, to gather more. A player who is alone never waits.
 */
const GATHER_MS = 10;
const NO_SIGNAL = new Int32Array(new SharedArrayBuffer(4));

/** `:memory:` in place of a path keeps nothing. */
export function openEmbedded(file: string): Backend {
  // Only its owner may enter the folder, since the file holds what players hide from each other.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });

  const database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  const dataVersion = database.prepare("pragma data_version").raw();
  return {
    outsideVersion: () => (dataVersion.get([]) as number[])[0],
    dialect: {
      createDriver: () => new EmbeddedDriver(database),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  };
}

interface Write {
  readonly query: CompiledQuery;
  readonly resolve: (result: QueryResult<unknown>) => void;
  readonly reject: (error: unknown) => void;
}

interface Prepared {
  readonly statement: Database.Statement;
  /** Kept because asking libsql costs as much as a small query. */
  readonly reader: boolean;
}

interface Transaction {
  readonly owner: DatabaseConnection;
  readonly ended: Promise<void>;
  readonly end: () => void;
}

/**
 * Runs Kysely's queries on libsql. Writes that come close together share a transaction, and so one
 * sync: a slow disk makes the batches larger, not the queue longer.
 *
 * Every write is inside `begin immediate`, so it never meets another process's lock itself. If one
 * did, libsql would leave it running, and SQLite would silently commit nothing that came after.
 */
class EmbeddedDriver implements Driver {
  readonly #database: Database.Database;
  readonly #statements = new Map<string, Prepared>();
  #batch: Write[] = [];
  #batchDone: Promise<void> | undefined;
  #gatherUntil = 0;
  /** One that a caller has opened. All other queries wait for its end. */
  #transaction: Transaction | undefined;

  constructor(database: Database.Database) {
    this.#database = database;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<DatabaseConnection> {
    const connection: DatabaseConnection = {
      executeQuery: <Row>(query: CompiledQuery) =>
        this.#execute(connection, query) as Promise<QueryResult<Row>>,
      streamQuery: () => {
        throw new Error("The embedded database does not stream.");
      },
    };
    return connection;
  }

  async beginTransaction(owner: DatabaseConnection): Promise<void> {
    while (this.#transaction) await this.#transaction.ended;
    this.#database.exec("begin immediate");

    let end = (): void => undefined;
    const ended = new Promise<void>((resolve) => {
      end = resolve;
    });
    this.#transaction = { owner, ended, end };
  }

  async commitTransaction(): Promise<void> {
    this.#database.exec("commit");
  }

  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    if (this.#transaction?.owner === connection) this.#rollBack();
  }

  async releaseConnection(connection: DatabaseConnection): Promise<void> {
    if (this.#transaction?.owner !== connection) return;
    this.#transaction.end();
    this.#transaction = undefined;
  }

  async destroy(): Promise<void> {
    await this.#batchDone;
    this.#database.close();
  }

  async #execute(asker: DatabaseConnection, query: CompiledQuery): Promise<QueryResult<unknown>> {
    if (this.#transaction?.owner === asker) return this.#run(query);
    while (this.#transaction) await this.#transaction.ended;
    if (this.#prepare(query).reader) return this.#run(query);

    return new Promise((resolve, reject) => {
      if (this.#batch.push({ query, resolve, reject }) === 1) this.#batchDone = this.#commitBatch();
    });
  }

  /** No write gets its result before the commit, and if one fails they all do. */
  async #commitBatch(): Promise<void> {
    await this.#gather();
    while (this.#transaction) await this.#transaction.ended;

    const writes = this.#batch;
    this.#batch = [];
    if (writes.length > 1) this.#gatherUntil = performance.now() + GATHER_MS;

    try {
      this.#database.exec("begin immediate");
      const results = writes.map(({ query }) => this.#run(query));
      this.#database.exec("commit");
      for (const [index, { resolve }] of writes.entries()) resolve(results[index]);
    } catch (error) {
      for (const { reject } of writes) reject(error);
      this.#rollBack();
    }
  }

  /** Lets more writes join the batch. Each `setImmediate` lets Node read the requests that wait. */
  async #gather(): Promise<void> {
    await setImmediate();
    const waitMs = this.#gatherUntil - performance.now();
    if (waitMs <= 0) return;

    // With a timer, each request would wake the process. It costs less to wake once for them all.
    sleepWholeProcess(waitMs);
    await setImmediate();
  }

  /** After some faults, such as a full disk, SQLite has done so already. */
  #rollBack(): void {
    if (this.#database.inTransaction) this.#database.exec("rollback");
  }

  #run(query: CompiledQuery): QueryResult<unknown> {
    const { statement, reader } = this.#prepare(query);
    const values = bindable(query.parameters);
    if (reader) return { rows: statement.all(values) };
    return { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
  }

  #prepare({ sql }: CompiledQuery): Prepared {
    const known = this.#statements.get(sql);
    if (known) return known;

    const statement = this.#database.prepare(sql);
    const prepared = { statement, reader: statement.reader };
    this.#statements.set(sql, prepared);
    return prepared;
  }
}

/** Nothing else runs meanwhile: it waits for a signal that nobody sends, until the time is up. */
function sleepWholeProcess(ms: number): void {
  Atomics.wait(NO_SIGNAL, 0, 0, ms);
}

/** libsql aborts the whole process when it is given a boolean or a buffer. */
function bindable(values: readonly unknown[]): readonly unknown[] {
  for (const value of values) {
    if (value !== null && typeof value !== "string" && typeof value !== "number") {
      throw new TypeError(`Only strings, numbers and null can be stored, not ${typeof value}.`);
    }
  }
  return values;
}
