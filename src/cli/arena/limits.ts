/** What the arena's processes may use. The limits shared with the lab are in arena/botLimits.ts. */
import { clamp } from "../../core/numbers.ts";

export const MIB = 1024 * 1024;

/** About what an idle bot's process holds of its own. */
const IDLE_BOT_MIB = 40;

/** How many bots each referee keeps open: 12 to 48, as fit in a quarter of the machine's memory. */
export function openBotLimit(memoryBytes: number, referees: number): number {
  return clamp(Math.floor(memoryBytes / 4 / referees / (IDLE_BOT_MIB * MIB)), 12, 48);
}

export const MAX_HEAP_MIB = 1024;
/** The whole process: buffers and typed arrays are outside the heap. */
export const MAX_MEMORY_MIB = 2048;
/** For one bot in one match. */
export const MAX_PRINTED_CHARACTERS = 4_000_000;
/** Of one answer from a server. */
export const MAX_ANSWER_BYTES = 64 * 1024;
/** In characters. The longest move of any game is far shorter. */
export const MAX_MOVE_LENGTH = 10_000;
