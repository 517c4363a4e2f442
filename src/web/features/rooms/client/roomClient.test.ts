import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HEARTBEAT_MS } from "../../../../online/limits.ts";
import "../../../kit/storage.testing.ts";
import { onlineError } from "../../../../online/errors.ts";
import { RoomClient } from "./roomClient.ts";
import { keepUnsentMove } from "./seats.ts";

const CODE = "BCD234";

function roomAt(round, number, outcome = null) {
  return {
    round,
    number,
    seat: 0,
    toMove: [0],
    view: { outcome },
    you: { name: "", wantsRematch: false },
  };
}

/** A client whose requests wait, oldest first, for the test to answer them. */
function startClient(options = {}) {
  const requests = [];
  const refusals = [];
  const notPlayed = [];
  const connection = { events: null, closed: false };
  const client = new RoomClient({
    code: CODE,
    token: "token",
    name: () => "",
    isAway: () => false,
    onNotPlayed: (moves) => notPlayed.push(...moves),
    onRefusal: ({ code }) => refusals.push(code),
    connect(events) {
      connection.events = events;
      return {
        ask: (name, body) => new Promise((resolve) => requests.push({ name, body, resolve })),
        close: () => Object.assign(connection, { closed: true }),
      };
    },
    ...options,
  });

  async function answer(name, reply) {
    const request = requests.shift();
    expect(request?.name).toBe(name);
    request.resolve(reply);
    await vi.advanceTimersByTimeAsync(0);
    return request.body;
  }

  function join(reply = roomAt(1, 0)) {
    connection.events.onUp();
    return answer("join", reply);
  }
  return { client, connection, requests, refusals, notPlayed, answer, join };
}

beforeEach(() => {
  vi.useFakeTimers();
  keepUnsentMove(CODE, null);
});
afterEach(() => vi.useRealTimers());

test("a move whose answer was lost goes again after joining, with its id", async () => {
  const { client, connection, requests, answer, join } = startClient();
  await join();
  client.play("A1");
  const first = await answer("move", null);
  connection.events.onDown();

  await join(roomAt(1, 1));
  expect(await answer("move", roomAt(1, 1))).toEqual(first);
  expect(client.unsent.value).toBeNull();
  expect(requests).toEqual([]);
});

test("a move made with no connection outlasts the page", async () => {
  const before = startClient();
  await before.join(roomAt(1, 2));
  before.connection.events.onDown();
  before.client.play("A1");
  before.client.leave();
  expect(before.requests).toEqual([]);

  const after = startClient();
  await after.join(roomAt(1, 2));
  expect(await after.answer("move", roomAt(1, 3))).toMatchObject({
    id: before.client.unsent.value.id,
    after: 2,
    move: "A1",
  });
  expect(startClient().client.unsent.value).toBeNull();
});

test("moves made before the answer are played in order, also after a reload", async () => {
  const before = startClient();
  await before.join();
  for (const move of ["A1", "A2", "A3"]) before.client.play(move);
  before.client.leave();

  const { client, notPlayed, answer, join } = startClient();
  await join();
  for (const [after, move] of ["A1", "A2", "A3"].entries()) {
    expect(await answer("move", roomAt(1, after + 1))).toMatchObject({ after, move });
  }
  expect([client.unsent.value, notPlayed]).toEqual([null, []]);
});

test.each([
  ["the friend is to move", { ...roomAt(1, 1), toMove: [1] }],
  ["the friend has moved since", roomAt(1, 2)],
  ["the match is over", { ...roomAt(1, 1, { winners: [0] }), toMove: [] }],
])("queued moves are reported, and not sent, if %s", async (_, room) => {
  const { client, requests, notPlayed, answer, join } = startClient();
  await join();
  for (const move of ["A1", "A2", "A3"]) client.play(move);
  await answer("move", room);
  expect([notPlayed, requests, client.unsent.value]).toEqual([["A2", "A3"], [], null]);
});

test("a rematch withdrawn with no connection is withdrawn before anything can start it", async () => {
  const { client, connection, requests, join } = startClient();
  const asked = { ...roomAt(1, 5, { winners: [0] }), you: { name: "", wantsRematch: true } };
  await join(asked);
  expect(requests.shift().name).toBe("heartbeat");
  connection.events.onDown();
  client.setWantsRematch(false);
  expect(client.wantsRematch).toBe(false);

  await join(asked);
  expect(requests).toMatchObject([{ name: "cancelRematch", body: { round: 1 } }]);
});

test("a failed write is shown, and tried again at the next heartbeat", async () => {
  const { client, answer, join } = startClient();
  await join();
  client.play("A1");
  const first = await answer("move", onlineError("store-failed"));
  expect(client.error.value.code).toBe("store-failed");

  await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);
  await answer("heartbeat", roomAt(1, 0));
  expect(await answer("move", roomAt(1, 1))).toEqual(first);
  expect(client.error.value).toBeNull();
});

test("a refused move is dropped and reported, and the room is fetched", async () => {
  const { client, refusals, answer, join } = startClient();
  await join();
  client.play("A1");
  await answer("move", onlineError("move-stale"));
  await answer("heartbeat", roomAt(1, 2));

  expect(refusals).toEqual(["move-stale"]);
  expect(client.unsent.value).toBeNull();
  expect(client.room.value.number).toBe(2);
});

test("a resignation replaces a move on its way, and that move's answer does not drop it", async () => {
  const { client, answer, join } = startClient();
  await join();
  client.play("A1");
  client.play("resign");
  await answer("move", roomAt(1, 1));
  expect(client.unsent.value.move).toBe("resign");
});

test("a move kept from an earlier round is never sent", async () => {
  keepUnsentMove(CODE, { round: 1, after: 0, id: "old", move: "resign" });
  const { requests, join } = startClient();
  await join(roomAt(2, 0));
  expect(requests).toEqual([]);
});

test("rooms go by round and then number, and the same position keeps its view", async () => {
  const { client, connection, join } = startClient();
  await join(roomAt(1, 5));
  const latest = roomAt(2, 1);
  for (const room of [latest, roomAt(1, 9), roomAt(2, 0)]) connection.events.onRoom(room);
  expect(client.room.value).toBe(latest);

  connection.events.onRoom({ ...roomAt(2, 1), friend: { away: true } });
  expect(client.room.value.friend.away).toBe(true);
  expect(client.room.value.view).toBe(latest.view);
});

test("a rematch asked for with no connection is sent once there is one", async () => {
  const { client, connection, answer, join } = startClient();
  const ended = roomAt(1, 5, { winners: [0] });
  await join(ended);
  connection.events.onDown();
  client.setWantsRematch(true);
  await join(ended);
  expect(await answer("rematch", roomAt(2, 0))).toEqual({ round: 1 });
});

test("a hidden tab that reconnects says that it is still away", async () => {
  const { answer, join } = startClient({ isAway: () => true });
  await join();
  expect(await answer("heartbeat", roomAt(1, 0))).toEqual({ away: true });
});

test("joining is tried again after a passing fault, and never after a full room", async () => {
  const { client, connection, requests, answer, join } = startClient();
  await join(onlineError("store-failed"));
  await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);
  await answer("join", onlineError("room-full"));
  await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);

  expect([client.status.value, connection.closed, requests]).toEqual(["refused", true, []]);
});
