import { once } from "node:events";
import { connect } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  CONNECTIONS_PER_ADDRESS,
  HANDSHAKE_MS,
  HANDSHAKES_PER_ADDRESS,
  MAX_UNREAD_MESSAGES,
  MESSAGES_PER_SOCKET,
  PACKETS_PER_SESSION,
  ROOMS_PER_ADDRESS,
  SOCKETS_PER_ADDRESS,
  WRONG_CODES_PER_ADDRESS,
} from "../online/limits.ts";
import { testSmallAndFull } from "../slow.testing.ts";
import { PATIENTLY, Player, seatPair, serve } from "./players.testing.ts";

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));
const from = (address) => ({ extraHeaders: { "X-Forwarded-For": address } });

/** Shared among sockets, to stay under the limit on messages. */
async function repeat(url, count, options, act) {
  const players = times(4, () => new Player(url, options));
  const answers = await Promise.all(times(count, (index) => act(players[index % 4], index)));
  return new Set(answers);
}

function makeRoom(player, index = 0) {
  return player.answerTo("create", { game: "tictactoe", token: `${player.token}-${index}` });
}

/** A polling session that has made no socket yet. `post` gives whether it is still open. */
async function openSession(url, address = "192.0.2.1") {
  const target = `${url}socket.io/?EIO=4&transport=polling`;
  const response = await fetch(target, { headers: { "X-Forwarded-For": address } });
  const text = await response.text();
  if (!response.ok) return { refusal: JSON.parse(text).message };

  const { sid } = JSON.parse(text.slice(1));
  const post = async (body) => (await fetch(`${target}&sid=${sid}`, { method: "POST", body })).ok;
  return { post };
}

async function openConnection(url) {
  const connection = connect(new URL(url).port, "127.0.0.1");
  onTestFinished(() => void connection.destroy());
  await once(connection, "connect");
  return connection.on("error", () => undefined);
}

function freeze(...toFake) {
  vi.useFakeTimers({ toFake });
  onTestFinished(() => vi.useRealTimers());
}

const NO_OPERATION = "6";
const PAIRS_IN_A_CLASS = 15;

testSmallAndFull(
  "pupils behind one address each make a room, mistype a code, and play",
  { small: PAIRS_IN_A_CLASS, full: 5 * PAIRS_IN_A_CLASS },
  async (pairs) => {
    const { url } = await serve();
    async function pair() {
      const [host, guest] = [new Player(url), new Player(url)];
      for (const player of [host, guest]) {
        expect(await player.answerToJoining("BBBBBB")).toBe("room-unknown");
        await player.create();
      }
      await guest.join(host.room.code);
      await host.play("B2");
      await guest.sees({ number: 1 });
    }
    await Promise.all(times(pairs, pair));
  },
);

test("a socket that sends too much waits for the next window, and its friend does not", async () => {
  freeze("Date");
  const { host, guest } = await seatPair((await serve()).url);
  const { count, seconds } = MESSAGES_PER_SOCKET;

  await Promise.all(times(count - 1, () => host.ask("heartbeat")));
  const { error } = await host.send("move", host.draft("B2"));
  expect(error).toMatchObject({ code: "too-many-messages", details: { seconds } });
  expect(await guest.ask("heartbeat")).toMatchObject({ number: 0 });

  vi.advanceTimersByTime(seconds * 1000);
  await host.play("B2");
});

test("a client that asks on and on, and reads nothing, is dropped", async () => {
  const { url } = await serve();
  const { post } = await openSession(url);
  await post('40{"protocol":1}');

  const hundred = times(100, () => '421["heartbeat"]').join("\x1e");
  let sent = 0;
  while (sent < 2 * MAX_UNREAD_MESSAGES && (await post(hundred))) sent += 100;
  expect(sent).toBe(MAX_UNREAD_MESSAGES);
});

test("messages that ask for no answer count too", async () => {
  freeze("Date");
  const { host, guest } = await seatPair((await serve()).url);
  times(MESSAGES_PER_SOCKET.count, () => host.socket.emit("heartbeat"));
  expect(await host.answerTo("heartbeat")).toBe("too-many-messages");
  expect(await guest.answerTo("heartbeat")).toBe("ok");
});

test("a clock that is put back does not lengthen the wait", async () => {
  freeze("Date");
  const { host } = await seatPair((await serve()).url);
  times(MESSAGES_PER_SOCKET.count, () => host.socket.emit("heartbeat"));
  expect(await host.answerTo("heartbeat")).toBe("too-many-messages");

  vi.setSystemTime(Date.now() - 3_600_000);
  expect(await host.answerTo("heartbeat")).toBe("ok");
});

test.each([
  ["messages with no acknowledgement", 1, '42["heartbeat"]'],
  ["answers to nothing", 1, "431[]"],
  ["pongs before the handshake", 0, "3"],
])("a flood of %s ends its session", async (_kind, handshakes, packet) => {
  freeze("Date");
  const { post } = await openSession((await serve()).url);
  if (handshakes) await post('40{"protocol":1}');

  const hundred = times(100, () => packet).join("\x1e");
  let sent = 0;
  while (sent < 2 * PACKETS_PER_SESSION.count && (await post(hundred))) sent += 100;
  expect(sent).toBe(PACKETS_PER_SESSION.count + (handshakes ? 0 : 100));
});

test("a WebSocket that pings on and on, and reads nothing, is dropped", async () => {
  const connection = await openConnection((await serve()).url);
  // The session's own timeout must not be what ends it.
  freeze("setTimeout", "clearTimeout");
  connection.write(
    "GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: a\r\nConnection: Upgrade\r\n" +
      `Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${"A".repeat(22)}==\r\n\r\n`,
  );
  await once(connection, "readable");
  expect(String(connection.read())).toContain("101 Switching Protocols");

  const ping = Buffer.concat([Buffer.from([0x89, 0x80 | 125]), Buffer.alloc(4 + 125)]);
  const pings = Buffer.concat(times(1000, () => ping));
  for (let round = 0; round < 500 && !connection.destroyed; round++) {
    await new Promise((resolve) => connection.write(pings, resolve));
    await new Promise(setImmediate);
  }
  expect(connection.destroyed).toBe(true);
});

test("unfinished handshakes are limited by address, and one that finishes makes room", {
  tags: "slow",
}, async () => {
  const { url } = await serve({ trustProxy: true });
  freeze("setTimeout", "clearTimeout");
  const first = await openSession(url);
  for (let left = HANDSHAKES_PER_ADDRESS - 1; left > 0; left -= 50) {
    const sessions = await Promise.all(times(Math.min(left, 50), () => openSession(url)));
    expect(sessions.filter(({ refusal }) => refusal)).toEqual([]);
  }

  expect(await openSession(url)).toEqual({ refusal: "too-many-connections" });
  expect(await new Player(url, from("192.0.2.1")).admission()).toBe("websocket error");
  expect(await new Player(url, from("192.0.2.2")).admission()).toBe("ok");
  await first.post('40{"protocol":1}');
  expect(await new Player(url, from("192.0.2.1")).admission()).toBe("ok");
});

test("a session with no socket is closed, and one with a socket stays", async () => {
  const { url } = await serve();
  freeze("setTimeout", "clearTimeout");
  const [silent, refused, left, seated] = await Promise.all(times(4, () => openSession(url)));
  await refused.post('40{"protocol":2}');
  for (const session of [left, seated]) await session.post('40{"protocol":1}');
  await left.post("41");
  expect(await left.post(NO_OPERATION)).toBe(false);

  const areOpen = () =>
    Promise.all([silent, refused, seated].map((session) => session.post(NO_OPERATION)));
  expect(await areOpen()).toEqual([true, true, true]);
  vi.advanceTimersByTime(HANDSHAKE_MS);
  expect(await areOpen()).toEqual([false, false, true]);
});

test("connections that ask for nothing are limited by address", { tags: "slow" }, async () => {
  const { url } = await serve();
  const open = [];
  while (open.length < CONNECTIONS_PER_ADDRESS) {
    open.push(...(await Promise.all(times(100, () => openConnection(url)))));
  }
  await expect(fetch(`${url}healthz`)).rejects.toThrow();
  expect(open.filter((connection) => connection.destroyed)).toEqual([]);

  open[0].destroy();
  await expect.poll(async () => (await fetch(`${url}healthz`)).status, PATIENTLY).toBe(200);
});

test.each([
  { trustProxy: true, neighbour: "ok" },
  { trustProxy: false, neighbour: "too-many-rooms" },
])(
  "rooms are limited by address, with trustProxy $trustProxy",
  async ({ trustProxy, neighbour }) => {
    const { url } = await serve({ trustProxy });
    const answers = await repeat(url, ROOMS_PER_ADDRESS.count, from("192.0.2.1"), makeRoom);
    expect(answers).toEqual(new Set(["ok"]));

    expect(await makeRoom(new Player(url, from("192.0.2.2, 192.0.2.1")))).toBe("too-many-rooms");
    expect(await makeRoom(new Player(url, from("192.0.2.2")))).toBe(neighbour);
  },
);

test("after too many wrong codes a right one looks the same, but seats are given back", async () => {
  const { url } = await serve({ trustProxy: true });
  const school = from("192.0.2.1");
  const host = new Player(url, school);
  const { code } = await host.create();

  const guess = (player) => player.answerToJoining("BBBBBB");
  const answers = await repeat(url, WRONG_CODES_PER_ADDRESS.count, school, guess);
  expect(answers).toEqual(new Set(["room-unknown"]));

  const guesser = new Player(url, school);
  expect(await guesser.answerToJoining(code)).toBe("too-many-wrong-codes");
  expect(await guess(guesser)).toBe("too-many-wrong-codes");
  expect(await new Player(url, { ...school, token: host.token }).answerToJoining(code)).toBe("ok");
  expect(await new Player(url, from("192.0.2.2")).answerToJoining(code)).toBe("ok");
});

test("sockets are limited by address, and one that closes makes room", {
  tags: "slow",
}, async () => {
  const { url } = await serve({ trustProxy: true });
  const knock = (address) => new Player(url, from(address)).admission();
  const first = new Player(url, from("192.0.2.1"));
  await first.admission();
  for (let left = SOCKETS_PER_ADDRESS - 1; left > 0; left -= 50) {
    const answers = await Promise.all(times(Math.min(left, 50), () => knock("192.0.2.1")));
    expect(new Set(answers)).toEqual(new Set(["ok"]));
  }

  expect(await knock("192.0.2.1")).toBe("too-many-connections");
  expect(await knock("192.0.2.2")).toBe("ok");
  first.socket.close();
  await expect.poll(() => knock("192.0.2.1"), PATIENTLY).toBe("ok");
});
