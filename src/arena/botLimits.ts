/** What a bot file is allowed, in the arena and in the lab alike. */

export const MAX_BOT_BYTES = 1024 * 1024;
/** For one move. The first includes loading the file. */
export const MOVE_SECONDS = 5;
