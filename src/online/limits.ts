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
export const MAX_UNREAD_MESSAGES = 600;
/** The limits by address leave room for a class of 60 behind one router. */
export const ROOMS_PER_ADDRESS: Rate = { count: 300, seconds: 600 };
export const WRONG_CODES_PER_ADDRESS: Rate = { count: 300, seconds: 600 };
export const SOCKETS_PER_ADDRESS = 600;

export const ROOM_IDLE_MS = 7 * DAY_MS;

export const HEARTBEAT_MS = 10_000;
/** Two heartbeats may be late or lost before a player counts as away. */
export const AWAY_AFTER_MS = 2.5 * HEARTBEAT_MS;
