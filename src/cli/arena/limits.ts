/** What the arena's processes may use. The limits shared with the lab are in arena/botLimits.ts. */

export const MIB = 1024 * 1024;

/** For each referee process, and so for each core. */
export const MOST_OPEN_BOTS = 12;
export const MAX_HEAP_MIB = 1024;
/** The whole process: buffers and typed arrays are outside the heap. */
export const MAX_MEMORY_MIB = 2048;
/** For one bot in one match. */
export const MAX_PRINTED_CHARACTERS = 4_000_000;
/** In characters. The longest move of any game is far shorter. */
export const MAX_MOVE_LENGTH = 10_000;
