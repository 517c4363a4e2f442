/** Two real servers on one PostgreSQL: `npm run test:cluster`. */
import pg from "pg";
import { afterAll, beforeAll, beforeEach, expect, onTestFinished, test } from "vitest";
import { AWKWARD_CODE, botOf, Person, Teacher } from "../src/server/classes/classes.testing.ts";
import {
  GUEST_FLEET,
  HOST_FLEET,
  healthOf,
  PATIENTLY,
  Player,
  playInTurn,
  QUICK_WIN,
  runCommand,
  seatPair,
} from "../src/server/players.testing.ts";
import { Postgres } from "./postgres.testing.ts";

const RACES = 3;
const CLEAN_EXIT = { code: 0, signal: null };
const postgres = new Postgres();

beforeAll(() => postgres.create());
beforeEach(() => postgres.start());
afterAll(() => postgres.remove());

/** Both start at the same instant on an empty database, one by the flag and one by the variable. */
async function startCluster() {
  const database = await postgres.addDatabase();
  const servers = [
    runCommand(["--database", database]),
    runCommand([], { DATABASE_URL: database }),
  ];
  const urls = await Promise.all(servers.map((server) => server.url));

  const rows = (text) => postgres.query(database, text);
  const sessions = (condition) =>
    rows(`select pid from pg_stat_activity where datname = current_database() and ${condition}`);
  const bothListen = () =>
    expect
      .poll(() => sessions("query like 'LISTEN%' and state = 'idle'"), PATIENTLY)
      .toHaveLength(2);
  await bothListen();

  /** Holds back writes to `table` until both servers have one waiting, so that they truly race. */
  async function race(table, start) {
    const client = new pg.Client(database);
    await client.connect();
    await client.query(`begin; lock table ${table} in share mode`);
    const results = Promise.all(start());
    await expect.poll(() => sessions("wait_event_type = 'Lock'"), PATIENTLY).toHaveLength(2);
    await client.end();
    return results;
  }

  const seatApart = (request) => seatPair(urls[0], request, urls[1]);
  return { database, servers, urls, rows, sessions, bothListen, race, seatApart };
}

async function expectQuietExit(servers) {
  const endings = await Promise.all(servers.map((server) => server.stop()));
  for (const ending of endings) expect(ending).toEqual({ ...CLEAN_EXIT, errors: "" });
}

test("players on different servers play a match and a rematch, and both servers exit cleanly", async () => {
  const { servers, seatApart, race, rows } = await startCluster();
  const { host, guest } = await seatApart({ name: "João" });
  await playInTurn(host, guest, QUICK_WIN);
  expect(guest.room.friend).toMatchObject({ name: "João", wins: 1 });
  expect(guest.room.recording).toBe(host.room.recording);

  await race("players", () => [host, guest].map((player) => player.ask("rematch", { round: 1 })));
  await host.sees({ round: 2, seat: 1 });
  await guest.sees({ round: 2, seat: 0 });
  await playInTurn(guest, host, QUICK_WIN);
  expect(host.room).toMatchObject({ you: { wins: 1 }, friend: { wins: 1 } });
  expect(await rows("select round from matches order by 1")).toEqual([{ round: 1 }, { round: 2 }]);

  guest.socket.close();
  await host.sees({ friend: { away: true } });
  await expectQuietExit(servers);
});

test("a class spans both servers, misses no bot, and outlives one of them", async () => {
  const { servers, urls, race, rows } = await startCluster();
  const teacher = new Teacher(urls[0]);
  const otherTab = Object.assign(new Teacher(urls[1]), { token: teacher.token });
  await race("classes", () => [teacher.open(), otherTab.open()]);
  expect(otherTab.code).toBe(teacher.code);

  const pupils = await race("pupils", () => urls.map((url) => teacher.admit("Ana", url)));
  while (pupils.length < 10) pupils.push(await teacher.admit("Bia", urls[pupils.length % 2]));
  async function improve(pupil) {
    for (const code of ["one", "two", AWKWARD_CODE]) await pupil.ask("handIn", botOf(code));
  }
  async function follow() {
    for (let poll = 0; poll < 20; poll++) await teacher.pupils();
  }
  await Promise.all([follow(), ...pupils.map(improve)]);

  await servers[0].stop("SIGKILL");
  teacher.url = urls[1];
  const bot = { code: AWKWARD_CODE, version: 3 };
  expect(await teacher.pupils()).toMatchObject(pupils.map((_, n) => ({ id: n + 1, bot })));
  expect(await teacher.answerTo("remove", { pupil: 2 ** 40 })).toBe("pupil-unknown");
  await teacher.ask("close");
  const late = new Person(urls[1], teacher.code);
  expect(await late.answerTo("join", { name: "Caio" })).toBe("class-closed");
  await teacher.ask("erase");
  expect(await rows("select id from pupils")).toEqual([]);
  await expectQuietExit([servers[1]]);
});

test("every race has one result", async () => {
  const { servers, urls, seatApart, race, rows } = await startCluster();

  async function twoMovesForOneTurn() {
    const { host, guest, code } = await seatApart();
    const otherTab = new Player(urls[1], { token: host.token });
    await otherTab.join(code);

    const answers = await race("moves", () => [
      host.answerTo("move", host.draft("A1")),
      otherTab.answerTo("move", otherTab.draft("C3")),
    ]);
    expect(answers.toSorted()).toEqual(["move-stale", "ok"]);
    await guest.sees({ number: 1, view: { last: answers[0] === "ok" ? 0 : 8 } });
  }

  async function oneMoveSentToBoth() {
    const { host, code } = await seatApart();
    const otherTab = new Player(urls[1], { token: host.token });
    await otherTab.join(code);

    const move = host.draft("B2");
    const rooms = await race("moves", () => [host, otherTab].map((tab) => tab.ask("move", move)));
    expect(rooms.map((room) => room.number)).toEqual([1, 1]);
  }

  async function twoFleets() {
    const { host, guest } = await seatApart({ game: "battleship" });
    const rooms = await race("moves", () => [host.play(HOST_FLEET), guest.play(GUEST_FLEET)]);
    expect(rooms.map((room) => room.number).sort()).toEqual([1, 2]);
    for (const player of [host, guest]) await player.sees({ view: { phase: "shooting" } });
  }

  async function twoGuests() {
    const { code } = await new Player(urls[0]).create();
    const guests = urls.map((url) => new Player(url));
    const answers = await race("players", () => guests.map((each) => each.answerToJoining(code)));
    expect(answers.toSorted()).toEqual(["ok", "room-full"]);
  }

  for (let count = 0; count < RACES; count++) {
    await twoMovesForOneTurn();
    await oneMoveSentToBoth();
    await twoFleets();
    await twoGuests();
  }
  expect(await rows("select * from moves")).toHaveLength(RACES * (1 + 1 + 2));
  await expectQuietExit(servers);
});

test("one server is killed with a move in flight, and play goes on with the other", async () => {
  const { servers, urls, seatApart, rows } = await startCluster();
  const { host, guest, code } = await seatApart();
  await playInTurn(host, guest, QUICK_WIN.slice(0, 2));

  const inFlight = host.draft(QUICK_WIN[2]);
  host.socket.emit("move", inFlight, () => undefined);
  await servers[0].stop("SIGKILL");

  const back = new Player(urls[1], { token: host.token });
  await back.join(code);
  await back.ask("move", inFlight);
  expect(await guest.ask("heartbeat")).toMatchObject({ number: 3 });
  await playInTurn(guest, back, QUICK_WIN.slice(3));

  const stored = await rows("select text from moves order by number");
  expect(stored.map((move) => move.text)).toEqual(QUICK_WIN);
  await expectQuietExit([servers[1]]);
});

test("both servers outlive a crash of PostgreSQL, and exit cleanly while it is down", async () => {
  const { servers, urls, seatApart, bothListen } = await startCluster();
  const { host, guest } = await seatApart();
  await playInTurn(host, guest, QUICK_WIN.slice(0, 2));

  await postgres.stop("SIGQUIT");
  const move = host.draft(QUICK_WIN[2]);
  expect(await host.answerTo("move", move)).toBe("store-failed");
  for (const url of urls) {
    expect(await healthOf(url)).toEqual({
      http: 503,
      status: "database-unreachable",
      protocol: 1,
      classes: 1,
    });
  }

  await postgres.start();
  await bothListen();
  for (const url of urls) expect(await healthOf(url)).toMatchObject({ http: 200 });
  expect(guest.room.number).toBe(2);
  await host.ask("move", move);
  await guest.sees({ number: 3 });
  await playInTurn(guest, host, QUICK_WIN.slice(3));

  await postgres.stop();
  const endings = await Promise.all(servers.map((server) => server.stop()));
  expect(endings).toMatchObject([CLEAN_EXIT, CLEAN_EXIT]);
});

test("a write that times out is reported, holds up nobody else, and stands once", async () => {
  const { database, seatApart, rows } = await startCluster();
  const { host, guest } = await seatApart();
  const blocker = new pg.Client(database);
  await blocker.connect();
  onTestFinished(() => blocker.end());
  await blocker.query("begin; lock table moves in share mode");

  const move = host.draft("B2");
  expect(await host.answerTo("move", move)).toBe("store-failed");
  expect(await host.ask("heartbeat")).toMatchObject({ number: 0 });

  await blocker.query("rollback");
  await host.ask("move", move);
  await guest.sees({ number: 1 });
  expect(await rows("select text from moves")).toEqual([{ text: "B2" }]);
});

test("a wrong password is named and not shown, and a server may be stopped as it starts", async () => {
  const database = new URL(await postgres.addDatabase());
  const brief = runCommand(["--database", database.href]);
  await brief.url;
  await expectQuietExit([brief]);

  database.password = "not-the-password";
  const { code, errors } = await runCommand(["--database", database.href]).ended;
  expect(code).toBe(1);
  expect(errors).toMatch(/^recreio: Cannot use PostgreSQL at .*password authentication.*\n$/);
  expect(errors).not.toContain(database.password);
});
