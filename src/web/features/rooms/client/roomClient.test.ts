import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { HEARTBEAT_MS } from "../../../../online/limits.ts";
import "../../../kit/storage.testing.ts";
import { onlineError } from "../../../../online/errors.ts";
import { Visit } from "./roomClient.ts";
import { keepUnsentMove } from "./seats.ts";

const CODE = "BCD234";

function roomAt(round, number, outcome = null) {
  return { round, number, view: { outcome }, you: { name: "", wantsRematch: false } };
}

/** A visit whose requests wait, oldest first, for the test to answer them. */
function startVisit(plan = {}) {
  const requests = [];
  const refusals = [];
  const line = { events: null, closed: false };
  const visit = new Visit({
    code: CODE,
    token: "token",
    name: () => "",
    isAway: () => false,
    onRefusal: ({ code }) => refusals.push(code),
    openLine(events) {
      line.events = events;
      return {
        ask: (name, body) => new Promise((resolve) => requests.push({ name, body, resolve })),
        close: () => Object.assign(line, { closed: true }),
      };
    },
    ...plan,
  });

  async function answer(name, reply) {
    const request = requests.shift();
    expect(request?.name).toBe(name);
    request.resolve(reply);
    await vi.advanceTimersByTimeAsync(0);
    return request.body;
  }

  function connect(reply = roomAt(1, 0)) {
    line.events.onUp();
    return answer("join", reply);
  }
  return { visit, line, requests, refusals, answer, connect };
}

beforeEach(() => {
  vi.useFakeTimers();
  keepUnsentMove(CODE, null);
});
afterEach(() => vi.useRealTimers());

test("a move whose answer was lost goes again after joining, with its id, and only it", async () => {
  const { visit, line, requests, answer, connect } = startVisit();
  await connect();
  visit.play("A1");
  visit.play("B2");
  const first = await answer("move", null);
  line.events.onDown();

  await connect(roomAt(1, 1));
  expect(await answer("move", roomAt(1, 1))).toEqual(first);
  expect(visit.unsent.value).toBeNull();
  expect(requests).toEqual([]);
});

test("a move made with no connection outlasts the page", async () => {
  const before = startVisit();
  await before.connect(roomAt(1, 2));
  before.line.events.onDown();
  before.visit.play("A1");
  before.visit.leave();
  expect(before.requests).toEqual([]);

  const after = startVisit();
  await after.connect(roomAt(1, 2));
  expect(await after.answer("move", roomAt(1, 3))).toEqual(before.visit.unsent.value);
  expect(startVisit().visit.unsent.value).toBeNull();
});

test("a failed write is shown, and tried again at the next heartbeat", async () => {
  const { visit, answer, connect } = startVisit();
  await connect();
  visit.play("A1");
  const first = await answer("move", onlineError("store-failed"));
  expect(visit.obstacle.value.code).toBe("store-failed");

  await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);
  await answer("heartbeat", roomAt(1, 0));
  expect(await answer("move", roomAt(1, 1))).toEqual(first);
  expect(visit.obstacle.value).toBeNull();
});

test("a refused move is dropped and reported, and the room is fetched", async () => {
  const { visit, refusals, answer, connect } = startVisit();
  await connect();
  visit.play("A1");
  await answer("move", onlineError("move-stale"));
  await answer("heartbeat", roomAt(1, 2));

  expect(refusals).toEqual(["move-stale"]);
  expect(visit.unsent.value).toBeNull();
  expect(visit.room.value.number).toBe(2);
});

test("a resignation replaces a move on its way, and that move's answer does not drop it", async () => {
  const { visit, answer, connect } = startVisit();
  await connect();
  visit.play("A1");
  visit.play("resign");
  await answer("move", roomAt(1, 1));
  expect(visit.unsent.value.move).toBe("resign");
});

test("a move kept from an earlier round is never sent", async () => {
  keepUnsentMove(CODE, { round: 1, after: 0, id: "old", move: "resign" });
  const { requests, connect } = startVisit();
  await connect(roomAt(2, 0));
  expect(requests).toEqual([]);
});

test("rooms go by round and then number, and the same position keeps its view", async () => {
  const { visit, line, connect } = startVisit();
  await connect(roomAt(1, 5));
  const latest = roomAt(2, 1);
  for (const room of [latest, roomAt(1, 9), roomAt(2, 0)]) line.events.onRoom(room);
  expect(visit.room.value).toBe(latest);

  line.events.onRoom({ ...roomAt(2, 1), friend: { away: true } });
  expect(visit.room.value.friend.away).toBe(true);
  expect(visit.room.value.view).toBe(latest.view);
});

test("a rematch asked for with no connection is sent once there is one", async () => {
  const { visit, line, answer, connect } = startVisit();
  const ended = roomAt(1, 5, { winners: [0] });
  await connect(ended);
  line.events.onDown();
  visit.askForRematch();
  await connect(ended);
  expect(await answer("rematch", roomAt(2, 0))).toEqual({ round: 1 });
});

test("a hidden tab that reconnects says that it is still away", async () => {
  const { answer, connect } = startVisit({ isAway: () => true });
  await connect();
  expect(await answer("heartbeat", roomAt(1, 0))).toEqual({ away: true });
});

test("joining is tried again after a passing fault, and never after a full room", async () => {
  const { visit, line, requests, answer, connect } = startVisit();
  await connect(onlineError("store-failed"));
  await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);
  await answer("join", onlineError("room-full"));
  await vi.advanceTimersByTimeAsync(HEARTBEAT_MS);

  expect([visit.presence.value, line.closed, requests]).toEqual(["turned-away", true, []]);
});
