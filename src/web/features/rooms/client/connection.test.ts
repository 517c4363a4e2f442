import { EventEmitter, once } from "node:events";
import { createServer } from "node:http";
import { Server } from "socket.io";
import { afterEach, beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { ANSWER_WITHIN_MS, connect } from "./connection.ts";

/** Long enough for any wait between attempts. */
const PAUSE_MS = 5000;

/** A real server that answers no request. */
async function serveAndConnect(prepare = () => {}) {
  const http = createServer();
  const sockets = new Server(http);
  prepare(sockets, http);
  await once(http.listen(0, "127.0.0.1"), "listening");

  const heard = new EventEmitter();
  const connection = connect(new URL(`http://127.0.0.1:${http.address().port}/socket.io/`), {
    onUp: () => heard.emit("up"),
    onDown: (refusal) => heard.emit("down", refusal),
    onRoom() {},
  });
  onTestFinished(() => {
    connection.close();
    sockets.close();
    http.closeAllConnections();
  });
  return { connection, heard, sockets, http };
}

beforeEach(() => vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }));
afterEach(() => vi.useRealTimers());

test("a socket that stays silent is replaced", async () => {
  const { connection, heard } = await serveAndConnect();
  await once(heard, "up");

  const answer = connection.ask("heartbeat", {});
  const upAgain = once(heard, "up");
  vi.advanceTimersByTime(ANSWER_WITHIN_MS);
  expect(await answer).toBeNull();
  await upAgain;
});

test("a WebSocket that hangs gives way to polling", async () => {
  const { heard, sockets, http } = await serveAndConnect((_, server) =>
    server.removeAllListeners("upgrade"),
  );
  http.on("upgrade", (_, wire) => onTestFinished(() => wire.destroy()));
  await once(http, "upgrade");

  const arrival = once(sockets, "connection");
  const up = once(heard, "up");
  vi.advanceTimersByTime(ANSWER_WITHIN_MS + PAUSE_MS);
  // Polling in Node runs on timers.
  vi.useRealTimers();
  const [[socket]] = await Promise.all([arrival, up]);
  expect(socket.conn.transport.name).toBe("polling");
});

test("a refused connection gives its reason, and is tried again", async () => {
  const data = { code: "too-many-connections", message: "Too many.", details: {} };
  const refusals = [Object.assign(new Error(), { data })];
  const { heard } = await serveAndConnect((sockets) =>
    sockets.use((_, next) => next(refusals.pop())),
  );

  const [refusal] = await once(heard, "down");
  expect(refusal.code).toBe(data.code);
  const up = once(heard, "up");
  vi.advanceTimersByTime(PAUSE_MS);
  await up;
});
