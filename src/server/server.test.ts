import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { healthOf, Player, scratchDatabase, seatPair, serve } from "./players.testing.ts";
import { Store } from "./store/store.ts";

async function servePairOnFile() {
  const database = scratchDatabase();
  const server = await serve({ database: { file: database.file } });
  return { ...database, server, ...(await seatPair(server.url)) };
}

test("a failed write is reported, neither acknowledged nor sent on, and play goes on", async () => {
  const { connection, rows, server, host, guest } = await servePairOnFile();
  connection.exec(`create trigger fail before insert on moves
    begin select raise(abort, 'the disk is full'); end`);

  const move = host.draft("B2");
  const reply = await host.send("move", move);
  expect(reply).toMatchObject({ ok: false, error: { code: "store-failed" } });
  expect(JSON.stringify(reply)).not.toContain("disk");
  expect(server.faults.splice(0).join()).toContain("the disk is full");
  for (const player of [host, guest]) {
    expect(await player.ask("heartbeat")).toMatchObject({ number: 0, view: { last: null } });
  }
  expect(guest.pushes).toEqual([]);

  connection.exec("drop trigger fail");
  await host.ask("move", move);
  await guest.sees({ number: 1 });
  expect(rows("select text from moves")).toEqual([{ text: "B2" }]);
});

test("a write refused by another process's lock leaves later ones durable", {
  tags: "slow",
}, async () => {
  const { connection, rows, server, host } = await servePairOnFile();
  connection.exec("begin immediate");
  expect(await host.answerTo("move", host.draft("B2"))).toBe("store-failed");
  connection.exec("rollback");
  expect(server.faults.splice(0).join()).toContain("locked");

  await host.ask("rename", { name: "Ana" });
  expect(rows("select name from players where place = 0")).toEqual([{ name: "Ana" }]);
  await new Player(server.url).create();
  await host.play("B2");
  expect(rows("select text from moves")).toEqual([{ text: "B2" }]);
});

test("a heartbeat reads the file only after another server has written to it", async () => {
  const { file, host, guest } = await servePairOnFile();
  const elsewhere = new Player((await serve({ database: { file } })).url, { token: guest.token });
  await host.play("B2");
  await host.ask("heartbeat");

  const reading = vi.spyOn(Store.prototype, "readRoom");
  onTestFinished(() => reading.mockRestore());
  await host.ask("rename", { name: "Ana" });
  expect(await host.ask("heartbeat")).toMatchObject({ number: 1, you: { name: "Ana" } });
  expect(reading).not.toHaveBeenCalled();

  await elsewhere.join(host.room.code);
  await elsewhere.play("A1");
  expect(await host.ask("heartbeat")).toMatchObject({ number: 2 });
});

test("a room that could not be made whole is not made at all", async () => {
  const { connection, rows, server } = await servePairOnFile();
  connection.exec(
    "create trigger fail before insert on matches begin select raise(abort, ''); end",
  );
  const host = new Player(server.url);
  const request = { game: "tictactoe", token: host.token };
  expect(await host.answerTo("create", request)).toBe("store-failed");
  expect(server.faults.splice(0)).toHaveLength(1);
  expect(rows("select * from rooms")).toHaveLength(1);

  connection.exec("drop trigger fail");
  await host.create();
});

test.each([
  ["a lost table", "alter table rooms rename to gone", "alter table gone rename to rooms"],
  ["another process's lock", "begin immediate", "rollback"],
  [
    "a database that reads and stores no move",
    "create trigger fail before insert on moves begin select raise(abort, 'full'); end",
    "drop trigger fail",
  ],
])(
  "/healthz tells of %s, and leaves no row behind",
  { tags: "slow" },
  async (_fault, harm, repair) => {
    const { connection, rows, server } = await servePairOnFile();
    const everyRow = () =>
      ["rooms", "players", "matches", "moves"].map((table) => rows(`select * from ${table}`));
    const before = everyRow();

    connection.exec(harm);
    const failing = { http: 503, status: "database-unreachable", protocol: 1, classes: 1 };
    expect(await healthOf(server.url)).toEqual(failing);
    expect(server.faults.splice(0)).toHaveLength(1);

    connection.exec(repair);
    expect(await healthOf(server.url)).toEqual({
      http: 200,
      status: "ok",
      protocol: 1,
      classes: 1,
    });
    expect(everyRow()).toEqual(before);
  },
);

test("requests for /healthz that come together share a write", async () => {
  const { url } = await serve();
  const check = vi.spyOn(Store.prototype, "check");
  onTestFinished(() => check.mockRestore());
  const answers = await Promise.all(Array.from({ length: 40 }, () => healthOf(url)));
  expect(answers.filter(({ http }) => http === 200)).toHaveLength(40);
  expect(check.mock.calls.length).toBeLessThan(20);
});

test("a shutdown answers the move in hand, and waits for no silent client", async () => {
  const { rows, server, host } = await servePairOnFile();
  const silent = connect(new URL(server.url).port, "127.0.0.1").on("error", () => undefined);
  await once(silent, "connect");
  silent.write("GET / HTTP/1.1\r\n");

  const { addMove } = Store.prototype;
  const writing = vi.spyOn(Store.prototype, "addMove").mockImplementation(async function (move) {
    server.close();
    await new Promise((resolve) => setTimeout(resolve, 20));
    return addMove.call(this, move);
  });
  onTestFinished(() => writing.mockRestore());

  const dropped = host.disconnection();
  expect(await host.play("B2")).toMatchObject({ number: 1 });
  // After "io server disconnect" a client would not come back by itself.
  expect(await dropped).toBe("transport close");
  await server.close();
  expect(rows("select text from moves")).toEqual([{ text: "B2" }]);
});
