import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { classRequestSchemas } from "./classes.ts";
import * as classLimits from "./classLimits.ts";
import { onlineSentences } from "./errors.ts";
import * as limits from "./limits.ts";
import { requestSchemas } from "./protocol.ts";

const page = readFileSync("docs/protocol.md", "utf8");

/** The numbers on each line of the page, whatever words stand around them. */
const numbersByLine = page
  .split("\n")
  .map((line) => line.replaceAll(",", "").match(/\d+/g) ?? [])
  .map((numbers) => numbers.map(Number));

const inSeconds = ({ count, seconds }) => [count, seconds];
const inMinutes = ({ count, seconds }) => [count, seconds / 60];

test.each([
  ["a message", [limits.MAX_MESSAGE_BYTES]],
  ["a nickname", [limits.MAX_NAME_LENGTH]],
  ["messages", inSeconds(limits.MESSAGES_PER_SOCKET)],
  ["packets", inSeconds(limits.PACKETS_PER_SESSION)],
  ["unread messages", [limits.MAX_UNREAD_MESSAGES, limits.MAX_UNREAD_BYTES / 1e6]],
  ["new rooms", inMinutes(limits.ROOMS_PER_ADDRESS)],
  ["wrong codes", inMinutes(limits.WRONG_CODES_PER_ADDRESS)],
  ["sockets", [limits.SOCKETS_PER_ADDRESS]],
  ["handshakes", [limits.HANDSHAKES_PER_ADDRESS, limits.HANDSHAKE_MS / 1000]],
  ["connections", [limits.CONNECTIONS_PER_ADDRESS]],
  ["a request", [limits.REQUEST_MS / 1000, limits.SILENT_CONNECTION_MS / 1000]],
  ["an idle room", [limits.ROOM_IDLE_MS / 86_400_000]],
  ["code", [classLimits.MAX_CODE_BYTES / 1024, classLimits.MAX_BODY_BYTES / 1024]],
  ["pupils", [classLimits.MAX_PUPILS, classLimits.MAX_MISSIONS]],
  ["a list", [classLimits.PUPILS_PER_LIST]],
  ["a token's requests", inSeconds(classLimits.REQUESTS_PER_TOKEN)],
  ["an address's requests", inSeconds(classLimits.REQUESTS_PER_ADDRESS)],
  ["new classes", inMinutes(classLimits.CLASSES_PER_ADDRESS)],
  [
    "bytes",
    [classLimits.BYTES_PER_ADDRESS.count / 1e6, classLimits.BYTES_PER_ADDRESS.seconds / 60],
  ],
  ["an idle class", [classLimits.CLASS_IDLE_MS / 86_400_000]],
  ["heartbeats", [limits.HEARTBEAT_MS / 1000]],
  ["silence", [limits.AWAY_AFTER_MS / 1000]],
])("the protocol's page has the figures for %s", (_, figures) => {
  expect(numbersByLine).toContainEqual(expect.arrayContaining(figures));
});

test("the protocol's page names every request and every error", () => {
  const names = [requestSchemas, classRequestSchemas, onlineSentences].flatMap(Object.keys);
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
