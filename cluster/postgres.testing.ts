/** A throwaway PostgreSQL on loopback, in a temporary folder. */
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";
import {
  appendFileSync,
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import pg from "pg";
import { vi } from "vitest";
import { freePort, PATIENTLY } from "../src/server/players.testing.ts";

const DEBIAN_FOLDER = "/usr/lib/postgresql";

function findPrograms() {
  const versions = existsSync(DEBIAN_FOLDER) ? readdirSync(DEBIAN_FOLDER) : [];
  const found = [
    spawnSync("pg_config", ["--bindir"], { encoding: "utf8" }).stdout?.trim(),
    ...process.env.PATH.split(delimiter),
    ...versions.sort((one, other) => other - one).map((each) => join(DEBIAN_FOLDER, each, "bin")),
  ].find(
    (folder) => folder && ["initdb", "postgres"].every((name) => existsSync(join(folder, name))),
  );
  if (found) return found;

  throw new Error(
    "The cluster tests need PostgreSQL's initdb and postgres. Install them " +
      "(apt-get install postgresql, or brew install postgresql), or put their folder on PATH.",
  );
}

/** PostgreSQL refuses to run as root. */
function unprivilegedUser() {
  if (process.getuid?.() !== 0) return {};
  const idOf = (flag) => Number(execFileSync("id", [flag, "nobody"]));
  return { uid: idOf("-u"), gid: idOf("-g") };
}

export class Postgres {
  #programs = findPrograms();
  #user = unprivilegedUser();
  #folder = mkdtempSync(join(tmpdir(), "recreio-postgres-"));
  #password = randomUUID();
  #databases = 0;
  #port;
  #process;

  async create() {
    if (this.#user.uid) chownSync(this.#folder, this.#user.uid, this.#user.gid);
    writeFileSync(join(this.#folder, "password"), this.#password);
    const account = ["--username=recreio", "--pwfile=password", "--auth=scram-sha-256"];
    const flags = ["--pgdata=data", "--no-sync", "--encoding=UTF8", "--locale=C", ...account];
    execFileSync(join(this.#programs, "initdb"), flags, { ...this.#user, cwd: this.#folder });

    this.#port = await freePort();
    await this.start();
  }

  /** Does nothing if it is running. */
  async start() {
    // With -F it syncs nothing, which only a crash of the whole machine would notice.
    const flags = ["-F", "-D", "data", "-h", "127.0.0.1", "-p", String(this.#port), "-k", ""];
    const options = { ...this.#user, cwd: this.#folder, stdio: "ignore" };
    this.#process ??= spawn(join(this.#programs, "postgres"), flags, options);
    await vi.waitFor(() => this.query(this.#urlOf("postgres"), "select 1"), PATIENTLY);
  }

  /** SIGINT is its fast shutdown. SIGQUIT is as a crash, and it recovers from its log. */
  async stop(signal = "SIGINT") {
    if (this.#process?.kill(signal)) await once(this.#process, "exit");
    this.#process = undefined;
  }

  async remove() {
    await this.stop();
    rmSync(this.#folder, { recursive: true });
  }

  /**
   * Restarts it with a self-signed certificate for `localhost`, and gives that file. From then on
   * the database `tls_only` refuses plain connections, and `plain_only` encrypted ones.
   */
  async encrypt() {
    const key = ["-newkey", "rsa:2048", "-nodes", "-keyout", "server.key"];
    const flags = ["req", "-x509", ...key, "-subj", "/CN=localhost", "-out", "server.crt"];
    const data = join(this.#folder, "data");
    execFileSync("openssl", flags, { ...this.#user, cwd: data, stdio: "ignore" });
    appendFileSync(join(data, "postgresql.conf"), "ssl = on\n");
    const rules = [
      "hostnossl tls_only all all reject",
      "hostssl plain_only all all reject",
      "host all all all scram-sha-256",
    ];
    writeFileSync(join(data, "pg_hba.conf"), rules.join("\n"));

    await this.stop();
    await this.start();
    return join(data, "server.crt");
  }

  /** Gives the address of an empty database. */
  async addDatabase(name = `test${++this.#databases}`) {
    await this.query(this.#urlOf("postgres"), `create database ${name}`);
    return this.#urlOf(name);
  }

  async query(url, text) {
    const client = new pg.Client(url);
    await client.connect();
    try {
      return (await client.query(text)).rows;
    } finally {
      await client.end();
    }
  }

  #urlOf(name) {
    return `postgres://recreio:${this.#password}@127.0.0.1:${this.#port}/${name}`;
  }
}
