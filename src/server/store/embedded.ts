/** The default database: one libsql (SQLite) file, with nothing to set up. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from "kysely";
import Database from "libsql";
import type { Backend } from "./backend.ts";
import { EmbeddedDriver } from "./embeddedDriver.ts";

/** How long to wait for another process that is writing to the same file. */
const BUSY_TIMEOUT_MS = 2000;

/** `:memory:` in place of a path keeps nothing. */
export function openEmbedded(file: string): Backend {
  // Only its owner may enter the folder, since the file holds what players hide from each other.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });

  const database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  return {
    dialect: {
      createDriver: () => new EmbeddedDriver(database),
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  };
}
