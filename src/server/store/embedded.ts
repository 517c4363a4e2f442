/** The default database: one libsql (SQLite) file, with nothing to set up. */
import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { type SqliteDatabase, SqliteDialect, type SqliteStatement } from "kysely";
import Database from "libsql";
import type { Backend } from "./backend.ts";

/** How long to wait for another process that is writing to the same file. */
const BUSY_TIMEOUT_MS = 2000;

/** `:memory:` in place of a path keeps nothing. */
export function openEmbedded(file: string): Backend {
  // Only its owner may enter the folder, since the file holds hidden fleets.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });

  const database = new Database(file, { timeout: BUSY_TIMEOUT_MS });
  database.exec("pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on");
  return { dialect: new SqliteDialect({ database: wrap(database) }) };
}

/** Kysely prepares a statement for every query, so each is kept here for the next time. */
function wrap(database: Database.Database): SqliteDatabase {
  const statements = new Map<string, SqliteStatement>();

  return {
    get inTransaction(): boolean {
      return database.inTransaction;
    },
    close: () => database.close(),
    prepare(text: string): SqliteStatement {
      const statement = statements.get(text) ?? guard(database.prepare(text));
      statements.set(text, statement);
      return statement;
    },
  };
}

function guard(statement: Database.Statement): SqliteStatement {
  return {
    reader: statement.reader,
    all: (values) => statement.all(bindable(values)),
    run: (values) => statement.run(bindable(values)),
    iterate: (values) => statement.iterate(bindable(values)),
  };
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
