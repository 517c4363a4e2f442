/** Opens a database and brings its tables up to date. */
import { Kysely, Migrator } from "kysely";
import { type Backend, DatabaseTrouble, type Report } from "./backend.ts";
import { ClassStore } from "./classStore.ts";
import { migrations, type Tables } from "./schema.ts";
import { Store } from "./store.ts";

/** A libsql file, or a `postgres://` address. */
export type DatabaseLocation = { readonly file: string } | { readonly url: string };

export interface OpenDatabase {
  readonly store: Store;
  /** It shares the connections of `store`, and closes with it. */
  readonly classStore: ClassStore;
  readonly createAdapter: Backend["createAdapter"];
}

/** The server could not start on this database. `cause` says why. */
export class DatabaseUnusable extends Error {}

export async function openDatabase(
  location: DatabaseLocation,
  report: Report,
): Promise<OpenDatabase> {
  let database: Kysely<Tables> | undefined;
  try {
    const backend = await openBackend(location, report);
    database = new Kysely<Tables>({ dialect: backend.dialect });
    await migrate(database, backend);
    return {
      store: new Store(database, backend.outsideVersion),
      classStore: new ClassStore(database),
      createAdapter: backend.createAdapter,
    };
  } catch (cause) {
    await database?.destroy();
    throw new DatabaseUnusable("The database cannot be used.", { cause });
  }
}

/** Only the driver in use is loaded. */
async function openBackend(location: DatabaseLocation, report: Report): Promise<Backend> {
  if ("url" in location) return (await import("./postgres.ts")).openPostgres(location.url, report);

  await import("libsql").catch((error: Error) => {
    throw new DatabaseTrouble("no-driver", error.message.split("\n")[0]);
  });
  return (await import("./embedded.ts")).openEmbedded(location.file);
}

async function migrate(db: Kysely<Tables>, backend: Backend): Promise<void> {
  const migrator = new Migrator({
    db,
    provider: { getMigrations: async () => ({ ...migrations, ...backend.migrations }) },
    // Without it, Kysely takes its tables in any other schema for the ones that it needs.
    migrationTableSchema: backend.schema,
  });
  const { error } = await migrator.migrateToLatest();
  if (!error) return;

  const isNewer = error instanceof Error && error.message.startsWith("corrupted migrations");
  throw isNewer ? new DatabaseTrouble("newer") : error;
}
