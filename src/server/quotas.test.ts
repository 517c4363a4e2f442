import { expect, onTestFinished, test, vi } from "vitest";
import {
  MAX_UNREAD_MESSAGES,
  MESSAGES_PER_SOCKET,
  ROOMS_PER_ADDRESS,
  SOCKETS_PER_ADDRESS,
  WRONG_CODES_PER_ADDRESS,
} from "../online/limits.ts";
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

test("60 players behind one address each make a room, mistype a code twice, and play", async () => {
  const { url } = await serve();
  async function pair() {
    const [host, guest] = [new Player(url), new Player(url)];
    for (const player of [host, guest]) {
      for (const code of ["BBBBBB", "CCCCCC"]) {
        expect(await player.answerToJoining(code)).toBe("room-unknown");
      }
      await player.create();
    }
    await guest.join(host.room.code);
    await host.play("B2");
    await guest.sees({ number: 1 });
  }
  await Promise.all(times(30, pair));
});

test("a socket that sends too much waits for the next window, and its friend does not", async () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => vi.useRealTimers());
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
  const address = `${url}socket.io/?EIO=4&transport=polling`;
  const { sid } = JSON.parse((await (await fetch(address)).text()).slice(1));
  const post = async (body) => (await fetch(`${address}&sid=${sid}`, { method: "POST", body })).ok;
  await post('40{"protocol":1}');

  const hundred = times(100, () => '421["heartbeat"]').join("\x1e");
  let sent = 0;
  while (sent < 2 * MAX_UNREAD_MESSAGES && (await post(hundred))) sent += 100;
  expect(sent).toBe(MAX_UNREAD_MESSAGES);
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

test("sockets are limited by address, and one that closes makes room", async () => {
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
