import type { Dialect, Migration } from "kysely";
import type { ServerOptions } from "socket.io";

/** What differs between the embedded database and PostgreSQL. */
export interface Backend {
  readonly dialect: Dialect;
  /** Besides those of the common schema. */
  readonly migrations?: Readonly<Record<string, Migration>>;
  /** Links the servers that share the database. Without it, there is only this one. */
  readonly createAdapter?: () => ServerOptions["adapter"];
}

/** Hears of a fault that the server outlives. */
export type Report = (error: unknown) => void;
