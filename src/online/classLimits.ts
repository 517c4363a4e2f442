/** What a server allows a class. docs/protocol.md states each, and a test keeps the two in step. */
import type { Rate } from "./limits.ts";

/** A bot, a starter or a setup, in UTF-8. It is as much as a bot's link holds. */
export const MAX_CODE_BYTES = 128 * 1024;
/** Room for the longest code, even if JSON has to write each byte as six. */
export const MAX_BODY_BYTES = 1024 * 1024;
/** Removed pupils count too, because they can be brought back. */
export const MAX_PUPILS = 200;
export const MAX_MISSIONS = 200;
export const PUPILS_PER_LIST = 50;

/** How often a teacher's page asks what is new. */
export const LIST_EVERY_MS = 1500;

/** Far below the limit by address, so that one runaway tab does not stop its school. */
export const REQUESTS_PER_TOKEN: Rate = { count: 100, seconds: 10 };
/** Ten classes of thirty behind one router use half of it if everyone asks once a second. */
export const REQUESTS_PER_ADDRESS: Rate = { count: 6000, seconds: 10 };
export const CLASSES_PER_ADDRESS: Rate = { count: 300, seconds: 600 };
/** Of the bots, starters and setups that are sent to be stored. */
export const BYTES_PER_ADDRESS: Rate = { count: 200_000_000, seconds: 600 };

export const CLASS_IDLE_MS = 30 * 24 * 60 * 60 * 1000;
