/** Gives `sslmode` the meaning that it has in psql. Left alone, pg takes most modes for `verify-full`. */
import pg from "pg";
import { DatabaseTrouble } from "./backend.ts";

/** PostgreSQL's code when `pg_hba.conf` lets nobody in this way, with or without encryption. */
const NOT_THIS_WAY = "28000";
/** pg gives this error no code. */
const NO_TLS = /does not support SSL/;
/** OpenSSL's and Node's codes for a certificate that could not be trusted. */
const UNTRUSTED = /CERT|UNABLE_TO_VERIFY_LEAF_SIGNATURE/;

/** Connects, and gives the address that worked, for all later connections. */
export async function connectLikePsql(
  url: string,
  config: pg.ClientConfig,
): Promise<{ client: pg.Client; connectionString: string }> {
  const failures: Error[] = [];
  for (const connectionString of addressesToTry(url)) {
    // A lost connection also fails the running query, which reports it.
    const client = new pg.Client({ ...config, connectionString }).on("error", () => undefined);
    try {
      await client.connect();
      return { client, connectionString };
    } catch (error) {
      const { code = "", message } = error as NodeJS.ErrnoException;
      await client.end();
      if (UNTRUSTED.test(code)) throw new DatabaseTrouble("certificate", message);
      if (code !== NOT_THIS_WAY && !NO_TLS.test(message)) throw error;
      failures.push(error as Error);
    }
  }
  throw failures.find(({ message }) => !NO_TLS.test(message)) ?? failures[0];
}

function addressesToTry(url: string): string[] {
  const query = new URLSearchParams(url.match(/\?.*/)?.[0]);
  // The last value of a setting wins, so the rest of the address stays as it was typed.
  const withSettings = (settings: string): string =>
    `${url}${url.includes("?") ? "&" : "?"}uselibpqcompat=true&${settings}`;
  const plain = withSettings("sslmode=disable");
  // To pg, `prefer` means encrypted and unchecked, with no second attempt.
  const unchecked = withSettings("sslmode=prefer");

  if (query.get("sslrootcert") === "system") {
    return [withSettings("sslmode=verify-full&sslrootcert=")];
  }
  const namesTls = [...query.keys()].some((key) => key.startsWith("ssl"));
  const mode = namesTls ? query.get("sslmode") : process.env.PGSSLMODE || "allow";
  switch (mode) {
    case "allow":
      return [plain, unchecked];
    case "prefer":
      return [unchecked, plain];
    case "no-verify":
      return [unchecked];
    case "require":
      return [withSettings("sslmode=require")];
    case "verify-ca":
      // Anyone can get a certificate from a public authority, so then the name must match too.
      return [withSettings(`sslmode=${query.get("sslrootcert") ? "verify-ca" : "verify-full"}`)];
    default:
      return [url];
  }
}
