import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { onlineSentences } from "./errors.ts";
import * as limits from "./limits.ts";
import { requestSchemas } from "./protocol.ts";

const page = readFileSync("docs/protocol.md", "utf8").replace(/\s+/g, " ");
const perMinutes = ({ count, seconds }) => `${count} in ${seconds / 60} min`;

test.each([
  `A message | ${limits.MAX_MESSAGE_BYTES.toLocaleString("en")} bytes`,
  `A nickname | ${limits.MAX_NAME_LENGTH} `,
  `by socket | ${limits.MESSAGES_PER_SOCKET.count} in ${limits.MESSAGES_PER_SOCKET.seconds} s`,
  `Unread messages | ${limits.MAX_UNREAD_MESSAGES} `,
  `New rooms, by address | ${perMinutes(limits.ROOMS_PER_ADDRESS)}`,
  `Wrong codes, by address | ${perMinutes(limits.WRONG_CODES_PER_ADDRESS)}`,
  `Sockets, by address | ${limits.SOCKETS_PER_ADDRESS} `,
  `Packets, by session | ${limits.PACKETS_PER_SESSION.count.toLocaleString("en")} in ${limits.PACKETS_PER_SESSION.seconds} s`,
  `or ${limits.MAX_UNREAD_BYTES / 1e6} MB`,
  `Unfinished handshakes, by address | ${limits.HANDSHAKES_PER_ADDRESS} at once, for ${limits.HANDSHAKE_MS / 1000} s`,
  `TCP connections, by address | ${limits.CONNECTIONS_PER_ADDRESS.toLocaleString("en")} `,
  `An HTTP request | ${limits.REQUEST_MS / 1000} s to arrive`,
  `silent for ${limits.SILENT_CONNECTION_MS / 1000} s`,
  `An idle room | ${limits.ROOM_IDLE_MS / 86_400_000} days`,
  `every ${limits.HEARTBEAT_MS / 1000} s`,
  `${limits.AWAY_AFTER_MS / 1000} s of silence`,
])("the protocol's page states: %s", (limit) => {
  expect(page).toContain(limit);
});

test("the protocol's page names every request and every error", () => {
  const names = [...Object.keys(requestSchemas), ...Object.keys(onlineSentences)];
  expect(names.filter((name) => !page.includes(`\`${name}\``))).toEqual([]);
});
