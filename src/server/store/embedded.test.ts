import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Kysely, sql } from "kysely";
import { expect, onTestFinished, test } from "vitest";
import { AWKWARD_CODE, botOf, Teacher } from "../classes/classes.testing.ts";
import { Player, playInTurn, scratchDatabase, scratchFolder, serve } from "../players.testing.ts";
import { openEmbedded } from "./embedded.ts";

function open(file) {
  const database = new Kysely({ dialect: openEmbedded(file).dialect });
  onTestFinished(() => database.destroy());
  return database;
}

test("the file has a write-ahead log with full sync, in a folder for its owner alone", async () => {
  const folder = join(scratchFolder(), "novo", "João's #1 100%");
  const { rows } = await sql`select * from
    pragma_journal_mode, pragma_synchronous, pragma_foreign_keys`.execute(
    open(join(folder, "recreio.db")),
  );
  expect(rows).toEqual([{ journal_mode: "wal", synchronous: 2, foreign_keys: 1 }]);
  expect(statSync(join(folder, "recreio.db")).isFile()).toBe(true);
  if (process.platform !== "win32") expect(statSync(folder).mode & 0o077).toBe(0);
});

test("on a busy server, another connection sees each write as soon as it is answered", async () => {
  const { file, connection, rows } = scratchDatabase();
  const database = open(file);
  connection.exec("create table notes (number integer)");

  async function write(number) {
    await sql`insert into notes values (${number})`.execute(database);
    expect(rows(`select * from notes where number = ${number}`)).toHaveLength(1);
  }
  await Promise.all([write(1), write(2)]);
  // These two shared a commit, so the next writes are gathered, and one of them comes late.
  await Promise.all([write(3), setTimeout(2).then(() => write(4))]);
});

test("a value that libsql would die of is an error", async () => {
  await expect(sql`select ${true}`.execute(open(":memory:"))).rejects.toThrow("not boolean");
});

/** The sample never changes: every later release must migrate it. */
test("a database of the first release opens, takes a class, and its matches go on", async () => {
  const { file, connection } = scratchDatabase();
  connection.exec(readFileSync("src/server/store/samples/release-1.sql", "utf8"));
  const { url } = await serve({ database: { file }, now: () => Date.UTC(2026, 0, 2) });
  const teacher = await new Teacher(url).open();
  await (await teacher.admit("Ana")).ask("handIn", botOf(AWKWARD_CODE));
  expect(await teacher.pupils()).toMatchObject([{ bot: { code: AWKWARD_CODE } }]);

  const [host, guest] = ["host", "guest"].map(
    (who) => new Player(url, { token: `sample-token-of-the-${who}` }),
  );

  for (const player of [host, guest]) await player.join("VH2345");
  expect(host.room).toMatchObject({ round: 2, number: 2, seat: 1, you: { name: "João", wins: 1 } });
  await playInTurn(guest, host, ["A2", "B2", "A3"]);
  expect(guest.room.you.wins).toBe(1);

  for (const player of [host, guest]) await player.join("NV2345");
  expect(host.room.view.shots).toEqual([{ cell: "J0", answer: "water" }]);
  const { view } = await guest.play("B9");
  expect(view.shots.at(-1)).toEqual({ cell: "B9", answer: "sunk", ship: "boat" });
});
