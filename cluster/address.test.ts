/** What a PostgreSQL address may ask for: encryption, and a schema. */
import pg from "pg";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import {
  healthOf,
  PATIENTLY,
  Player,
  playInTurn,
  QUICK_WIN,
  runCommand,
  seatPair,
  serve,
} from "../src/server/players.testing.ts";
import { Postgres } from "./postgres.testing.ts";

const postgres = new Postgres();
beforeAll(() => postgres.create());
afterAll(() => postgres.remove());

const serveOn = (url) => serve({ database: { url } });
const inSchema = (url, path) => `${url}?options=-c%20search_path%3D${path}`;

async function complaintOf(url) {
  const { code, errors } = await runCommand(["--database", url]).ended;
  expect(code).toBe(1);
  expect(errors).toMatch(/^recreio: .*\n$/);
  return errors;
}

test("sslmode means what it does in psql", async () => {
  const either = await postgres.addDatabase();
  const tlsOnly = await postgres.addDatabase("tls_only");
  const plainOnly = await postgres.addDatabase("plain_only");

  let count = 0;
  async function isEncrypted(url) {
    const name = `check${++count}`;
    const server = await serveOn(`${url}${url.includes("?") ? "&" : "?"}application_name=${name}`);
    const rows = await postgres.query(
      either,
      `select distinct ssl from pg_stat_ssl join pg_stat_activity using (pid)
       where application_name = '${name}'`,
    );
    await server.close();
    expect(rows).toHaveLength(1);
    return rows[0].ssl;
  }

  expect(await isEncrypted(`${either}?sslmode=prefer`)).toBe(false);
  expect(await complaintOf(`${either}?sslmode=require`)).toContain("does not support SSL");

  const root = `sslrootcert=${await postgres.encrypt()}`;
  const encrypted = [
    ...["require", "prefer", "no-verify"].map((mode) => `${either}?sslmode=${mode}`),
    `${either}?sslmode=verify-ca&${root}`,
    `${either.replace("127.0.0.1", "localhost")}?sslmode=verify-full&${root}`,
    `${tlsOnly}?sslmode=allow`,
    tlsOnly,
  ];
  for (const url of encrypted) expect(await isEncrypted(url), url).toBe(true);
  for (const url of [either, `${either}?sslmode=disable`, `${plainOnly}?sslmode=prefer`]) {
    expect(await isEncrypted(url), url).toBe(false);
  }

  const untrusted = ["verify-full", "verify-ca", `verify-full&${root}`];
  for (const mode of [...untrusted, "verify-full&sslrootcert=system"]) {
    expect(await complaintOf(`${either}?sslmode=${mode}`)).toMatch(/sslrootcert=.*sslmode=require/);
  }

  const command = runCommand(["--database", tlsOnly], { PGSSLMODE: "require" });
  const { host, guest } = await seatPair(await command.url);
  await playInTurn(host, guest, QUICK_WIN);
  expect(await command.stop()).toEqual({ code: 0, signal: null, errors: "" });
});

test("installs in different schemas share no room and no channel", async () => {
  const database = await postgres.addDatabase();
  const rows = (text) => postgres.query(database, text);
  await rows('create schema "Escola B"; create schema c');
  const first = await serveOn(database);
  const { code } = await new Player(first.url).create();

  for (const schema of [encodeURIComponent('"Escola\\ B"'), "c"]) {
    const pair = await Promise.all([1, 2].map(() => serveOn(inSchema(database, schema))));
    expect(await new Player(pair[0].url).answerToJoining(code)).toBe("room-unknown");
    const listeners = `select query from pg_stat_activity where state = 'idle'
      and datname = current_database() and query like 'LISTEN%' group by query having count(*) = 2`;
    await expect.poll(() => rows(listeners), PATIENTLY).toHaveLength(schema === "c" ? 2 : 1);
    const { host, guest } = await seatPair(pair[0].url, {}, pair[1].url);
    await playInTurn(host, guest, QUICK_WIN);
  }
  expect(await rows("select * from public.moves")).toEqual([]);
  expect(await rows("select * from c.moves")).toHaveLength(QUICK_WIN.length);
  expect(await rows("select * from c.socket_io_attachments")).toEqual([]);
  expect(await complaintOf(inSchema(database, "missing"))).toContain("CREATE SCHEMA");
});

test("rooms further along the search path are kept, and another user's are left alone", async () => {
  const database = await postgres.addDatabase();
  const { code } = await new Player((await serveOn(database)).url).create();
  await postgres.query(
    database,
    "create schema recreio; create user ana password 'ana'; create schema authorization ana",
  );
  expect(await new Player((await serveOn(database)).url).answerToJoining(code)).toBe("ok");

  const { url } = await serveOn(database.replace(/\/\/.*@/, "//ana:ana@"));
  expect(await new Player(url).answerToJoining(code)).toBe("room-unknown");
  await new Player(url).create();
});

test("/healthz tells of a database that has become read-only", async () => {
  const database = await postgres.addDatabase();
  const server = await serveOn(database);
  const admin = new pg.Client(database);
  await admin.connect();
  onTestFinished(() => admin.end());

  for (const [readOnly, http] of [
    ["on", 503],
    ["off", 200],
  ]) {
    await admin.query(`alter system set default_transaction_read_only = ${readOnly}`);
    await admin.query("select pg_reload_conf()");
    await expect.poll(() => healthOf(server.url), PATIENTLY).toMatchObject({ http });
  }
  expect(server.faults.splice(0).join()).toContain("read-only");
});
