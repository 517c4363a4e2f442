import { expect, test } from "vitest";
import { loadMatch } from "../../formats/loadMatch.ts";
import {
  GUEST_FLEET,
  HOST_FLEET,
  Player,
  playInTurn,
  QUICK_WIN,
  scratchDatabase,
  seatPair,
  serve,
} from "../players.testing.ts";

const newPair = async (request) => seatPair((await serve()).url, request);

/** The shooter sinks every ship, while the other fires along the empty row J. */
async function sinkAll(shooter, other) {
  const targets = other.room.view.fleet.flatMap((ship) => ship.cells);
  const shots = targets.flatMap((cell, index) => [cell, `J${index}`]);
  await playInTurn(shooter, other, shots.slice(0, -1));
}

test("Jogo da Velha: a match, a rematch with seats swapped, and the score", async () => {
  const { host, guest } = await newPair({ name: "Ana", setup: { width: 4 } });
  expect(await host.answerTo("rematch", { round: 1 })).toBe("match-unfinished");
  await playInTurn(host, guest, QUICK_WIN);
  expect(guest.room).toMatchObject({ toMove: [], you: { wins: 0 }, friend: { wins: 1 } });
  expect(await guest.answerTo("move", guest.draft("C3"))).toBe("match-over");

  expect(guest.room.recording).toBe(host.room.recording);
  const match = loadMatch(host.room.recording);
  expect([...match.moves]).toEqual(QUICK_WIN);
  expect(match.meta).toMatchObject({ players: ["Ana", ""], online: true });

  expect(await guest.answerTo("rematch", { round: 2 })).toBe("match-unfinished");
  for (const _twice of [1, 2]) await guest.ask("rematch", { round: 1 });
  await host.sees({ round: 1, friend: { wantsRematch: true } });
  await host.ask("rematch", { round: 1 });
  await guest.sees({
    round: 2,
    number: 0,
    seat: 0,
    recording: null,
    view: { setup: { width: 4 } },
  });

  await playInTurn(guest, host, QUICK_WIN);
  const late = await host.ask("rematch", { round: 1 });
  expect(late).toMatchObject({ you: { wins: 1, wantsRematch: false }, friend: { wins: 1 } });
  expect(loadMatch(late.recording).meta.players).toEqual(["", "Ana"]);
});

test("a rematch can be withdrawn until it begins", async () => {
  const { host, guest } = await newPair();
  await host.play("resign");
  await host.ask("rematch", { round: 1 });
  await guest.sees({ friend: { wantsRematch: true } });
  await host.ask("cancelRematch", { round: 1 });
  await guest.sees({ friend: { wantsRematch: false } });
  expect((await guest.ask("rematch", { round: 1 })).round).toBe(1);

  await host.ask("rematch", { round: 1 });
  expect((await guest.ask("cancelRematch", { round: 1 })).round).toBe(2);
});

test("a rematch waits for a player who asked and then left", async () => {
  const { url } = await serve();
  const { host, guest, code } = await seatPair(url);
  await host.play("resign");
  await host.ask("rematch", { round: 1 });
  host.socket.close();
  await guest.sees({ friend: { away: true } });
  await guest.ask("rematch", { round: 1 });
  expect((await guest.ask("heartbeat")).round).toBe(1);

  const back = new Player(url, { token: host.token });
  await back.join(code);
  expect((await back.ask("heartbeat", { away: true })).round).toBe(1);
  await back.ask("heartbeat");
  await guest.sees({ round: 2 });
});

test.each(["update matches set rules = 99", "update rooms set game = 'chess'"])(
  "a room of a newer server is refused as such: %s",
  async (change) => {
    const { file, connection } = scratchDatabase();
    const { url } = await serve({ database: { file } });
    const { host, guest, code } = await seatPair(url);
    connection.exec(change);
    expect(await guest.answerTo("heartbeat")).toBe("room-newer");
    expect(await new Player(url, { token: host.token }).answerToJoining(code)).toBe("room-newer");
  },
);

test("Batalha Naval: always a duel, with fleets placed together, and a rematch", async () => {
  const { host, guest } = await newPair({ game: "battleship", setup: { mode: "solo" } });

  for (const [index, [first, second]] of [
    [host, guest],
    [guest, host],
  ].entries()) {
    await Promise.all([host.play(HOST_FLEET), guest.play(GUEST_FLEET)]);
    await first.sees({ seat: 0, number: 2, toMove: [0] });
    await sinkAll(first, second);
    expect(loadMatch(second.room.recording).outcome).toMatchObject({ winners: [0] });

    await Promise.all([host, guest].map((player) => player.ask("rematch", { round: index + 1 })));
    for (const player of [host, guest]) await player.sees({ round: index + 2 });
  }
  expect(host.room).toMatchObject({ round: 3, seat: 0, you: { wins: 1 }, friend: { wins: 1 } });
});

test("a move sent again stands once, from any socket and however late", async () => {
  const { url } = await serve();
  const { host, guest, code } = await seatPair(url);
  const move = host.draft("B2");
  await Promise.all([host.ask("move", move), host.ask("move", move)]);
  await guest.sees({ number: 1 });
  await guest.ask("move", { ...guest.draft("A1"), id: move.id });

  const back = new Player(url, { token: host.token });
  await back.join(code);
  expect(await back.ask("move", { ...move, move: " b2" })).toMatchObject({ number: 2 });
  expect(await back.answerTo("move", { ...move, move: "C3" })).toBe("move-id-reused");
  expect(guest.pushes.map((room) => room.number)).toEqual([1]);
});

test("a move that is out of turn, for another seat, stale or illegal changes nothing", async () => {
  const { host, guest } = await newPair();
  const refusalOf = (player, change) =>
    player.answerTo("move", { ...player.draft("C3"), ...change });

  expect(await refusalOf(guest, {})).toBe("not-your-turn");
  expect(await refusalOf(guest, { seat: 0, place: 0, token: host.token })).toBe("not-your-turn");
  await playInTurn(host, guest, ["A1"]);
  // It is the guest's turn now, but was not in the position named.
  expect(await refusalOf(guest, { after: 0 })).toBe("not-your-turn");
  await playInTurn(guest, host, ["B1"]);

  for (const change of [{ after: 0 }, { after: 3 }, { round: 0 }, { round: 2 }]) {
    expect(await refusalOf(host, change)).toBe("move-stale");
  }
  expect(await refusalOf(host, { move: "Z9" })).toBe("move-off-board");
  expect(await refusalOf(host, { move: "?" })).toBe("move-unreadable");
  expect(await refusalOf(host, { move: "A1" })).not.toBe("ok");
  for (const player of [host, guest]) expect((await player.ask("heartbeat")).number).toBe(2);
});

test("a hit's extra shot is not taken by a second move for the same turn", async () => {
  const { host, guest } = await newPair({ game: "battleship", setup: { extraShot: true } });
  await playInTurn(host, guest, [HOST_FLEET, GUEST_FLEET]);
  const shots = [host.draft("A9"), host.draft("J0")];
  const answers = await Promise.all(shots.map((shot) => host.answerTo("move", shot)));
  expect(answers).toEqual(["ok", "move-stale"]);
  expect(host.room.toMove).toEqual([0]);
});

test("a player may resign at any time, but not a later round", async () => {
  const { host, guest } = await newPair();
  const resignation = host.draft("resign");
  await host.play("B2");
  await host.ask("move", resignation);
  await guest.sees({ you: { wins: 1 }, view: { outcome: { winners: [1], reason: "resigned" } } });

  for (const player of [host, guest]) await player.ask("rematch", { round: 1 });
  expect(await host.answerTo("move", resignation)).toBe("move-stale");
});

test("a socket with no seat can do nothing", async () => {
  const stranger = new Player((await serve()).url);
  const request = { round: 1, after: 0, id: "a", move: "B2", name: "Ana" };
  for (const name of ["move", "rematch", "cancelRematch", "rename", "heartbeat"]) {
    expect(await stranger.answerTo(name, request)).toBe("not-seated");
  }
  for (const code of ["BBBBBB", "", "AEIOU!", "\0"]) {
    expect(await stranger.answerToJoining(code)).toBe("room-unknown");
  }
});

test("a network without WebSockets plays by polling", async () => {
  const { url } = await serve();
  const [host, guest] = [1, 2].map(() => new Player(url, { transports: ["polling"] }));
  await guest.join((await host.create()).code);
  await playInTurn(host, guest, QUICK_WIN);
  expect(host.room.you.wins).toBe(1);
});
