import { existsSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import envPaths from "env-paths";
import { printable, quote } from "../core/errors.ts";
import { cliMessages } from "../messages/cli.ts";
import { type RunningServer, type ServerOptions, startServer } from "../server/server.ts";
import { DatabaseTrouble } from "../server/store/backend.ts";
import { type DatabaseLocation, DatabaseUnusable } from "../server/store/open.ts";
import { greeting } from "./network.ts";
import { complain, language } from "./terminal.ts";

export interface ServeOptions {
  readonly host: string;
  readonly port: number;
  readonly data?: string;
  readonly database?: string;
  readonly trustProxy?: boolean;
}

const POSTGRES_URL = /^postgres(ql)?:\/\//i;
/** While a database is down every request fails alike, so a fault is logged only this often. */
const REPEAT_AFTER_MS = 10_000;
/** With memory to spare, V8 would let the heap grow to four times what is in use before collecting. */
const SMALL_HEAP = "--heap-growing-percent=100";
/** Few new objects live long, so sharing their collection among threads costs more than it saves. */
const COLLECT_ON_ONE_THREAD = "--no-parallel-scavenge";

const text = cliMessages[language];
const siteFolder = fileURLToPath(new URL("../../web", import.meta.url));

export async function serve(options: ServeOptions): Promise<void> {
  if (!existsSync(join(siteFolder, "index.html"))) return complain(text.notBuilt);

  const database = locateDatabase(options);
  if ("url" in database && !POSTGRES_URL.test(database.url)) return complain(text.notPostgres);

  setFlagsFromString(SMALL_HEAP);
  setFlagsFromString(COLLECT_ON_ONE_THREAD);
  try {
    const report = faultLogger();
    const { server, hasRooms } = await start({ ...options, siteFolder, database, report });
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, server.close);
    const port = Number(new URL(server.url).port || 80);
    console.log(greeting(options.host, port, networkInterfaces(), hasRooms));
  } catch (error) {
    if (error instanceof DatabaseUnusable) complain(describeDatabaseFailure(error, database));
    else complain(describeListenFailure(error as NodeJS.ErrnoException, options));
  }
}

/** Where libsql cannot run, everything but online play still works. */
async function start(
  options: ServerOptions,
): Promise<{ server: RunningServer; hasRooms: boolean }> {
  try {
    return { server: await startServer(options), hasRooms: true };
  } catch (error) {
    const { cause } = error as Error;
    if (!(cause instanceof DatabaseTrouble && cause.kind === "no-driver")) throw error;

    const server = await startServer({ ...options, database: null });
    const notice = text.noRooms(`${process.platform}-${process.arch}`, cause.message);
    console.error(`recreio: ${printable(notice)}`);
    return { server, hasRooms: false };
  }
}

/** A flag is used before an environment variable. */
function locateDatabase({ data, database }: ServeOptions): DatabaseLocation {
  const url = database ?? (data === undefined ? process.env.DATABASE_URL || undefined : undefined);
  if (url !== undefined) return { url };
  return { file: resolve(data ?? envPaths("recreio", { suffix: "" }).data, "recreio.db") };
}

function faultLogger(): (error: unknown) => void {
  let last = { reason: "", time: 0 };
  return (error) => {
    const fault = { reason: reasonOf(error), time: Date.now() };
    if (fault.reason === last.reason && fault.time - last.time < REPEAT_AFTER_MS) return;

    last = fault;
    console.error(`${new Date(fault.time).toISOString()} ${printable(fault.reason)}`);
  };
}

/** A name with several addresses fails with an empty message and one error for each. */
function reasonOf(error: unknown): string {
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

function describeDatabaseFailure({ cause }: DatabaseUnusable, database: DatabaseLocation): string {
  const trouble = cause instanceof DatabaseTrouble ? cause.kind : undefined;
  if (trouble === "newer") return text.databaseNewer;
  if (trouble === "no-schema") return text.noSchema;
  if (trouble === "certificate") return text.certificateUntrusted(reasonOf(cause));
  if ("file" in database) return text.dataUnusable(database.file, reasonOf(cause));

  // The rest of the address may hold a password.
  const host = URL.canParse(database.url) ? new URL(database.url).host : "";
  return text.databaseUnreachable(host, reasonOf(cause));
}

function describeListenFailure(error: NodeJS.ErrnoException, { host, port }: ServeOptions): string {
  switch (error.code) {
    case "EADDRINUSE":
      return text.portInUse(port);
    case "EACCES":
      return text.portForbidden(port);
    case "EADDRNOTAVAIL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return text.hostUnknown(quote(host));
    default:
      return error.message;
  }
}
