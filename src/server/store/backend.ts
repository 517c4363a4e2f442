import type { Dialect, Migration } from "kysely";
import type { ServerOptions } from "socket.io";

/** What differs between the embedded database and PostgreSQL. */
export interface Backend {
  readonly dialect: Dialect;
  /** The PostgreSQL schema that holds the tables. */
  readonly schema?: string;
  /** Besides those of the common schema. */
  readonly migrations?: Readonly<Record<string, Migration>>;
  /** Links the servers that share the database. Without it, there is only this one. */
  readonly createAdapter?: () => ServerOptions["adapter"];
  /** Gives the same number for as long as no other server or program has written to the database. */
  readonly outsideVersion?: () => number;
}

/**
 * - `newer`: a later release has migrated the database, so this one leaves it alone.
 * - `no-driver`: libsql has no binary that runs on this computer.
 * - `certificate`: PostgreSQL's certificate had to be checked, and failed.
 * - `no-schema`: no schema in PostgreSQL's `search_path` exists.
 */
type TroubleKind = "newer" | "no-driver" | "certificate" | "no-schema";

/** A reason why a database cannot be used, for which the command has advice of its own. */
export class DatabaseTrouble extends Error {
  readonly kind: TroubleKind;

  constructor(kind: TroubleKind, reason: string = kind) {
    super(reason);
    this.kind = kind;
  }
}

/** Logs a fault that does not stop the server. */
export type Report = (error: unknown) => void;
