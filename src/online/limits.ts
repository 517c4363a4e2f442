/** What a server allows. docs/protocol.md states each, and a test keeps the two in step. */

const MINUTE_MS = 60_000;
const DAY_MS = 24 * 60 * MINUTE_MS;

/** At most `count` in each window of `seconds`. */
export interface Rate {
  readonly count: number;
  readonly seconds: number;
}

export const MAX_MESSAGE_BYTES = 2048;
/** In UTF-16 units, as a text field counts them. */
export const MAX_NAME_LENGTH = 20;

export const MESSAGES_PER_SOCKET: Rate = { count: 300, seconds: 10 };
/** Packets of any kind. Far above the messages, so that a client is refused before it is dropped. */
export const PACKETS_PER_SESSION: Rate = { count: 3000, seconds: 10 };
export const MAX_UNREAD_MESSAGES = 600;
export const MAX_UNREAD_BYTES = 1_000_000;

/** The limits by address leave room for five classes of thirty behind one router. */
export const ROOMS_PER_ADDRESS: Rate = { count: 300, seconds: 600 };
export const WRONG_CODES_PER_ADDRESS: Rate = { count: 300, seconds: 600 };
export const SOCKETS_PER_ADDRESS = 600;
/** As many as the sockets, which all come back together after a restart. */
export const HANDSHAKES_PER_ADDRESS = SOCKETS_PER_ADDRESS;
/** A browser opens up to six while it loads the site. */
export const CONNECTIONS_PER_ADDRESS = 2400;

export const HANDSHAKE_MS = 20_000;
/** For an HTTP request to arrive whole. */
export const REQUEST_MS = 30_000;
/** Longer than the 25 s for which a polling client waits for a ping. */
export const SILENT_CONNECTION_MS = 60_000;

export const ROOM_IDLE_MS = 7 * DAY_MS;

export const HEARTBEAT_MS = 10_000;
/** Two heartbeats may be late or lost before a player counts as away. */
export const AWAY_AFTER_MS = 2.5 * HEARTBEAT_MS;
