/**
 * Which move a bot file is thinking about. The player process writes it to a small file before each
 * call, so the arena can read it even while that process hangs, or after it has died.
 */
import { readSync, writeSync } from "node:fs";

/** The file's descriptor in the player process, after the three streams and the channel. */
const LOGBOOK_DESCRIPTOR = 4;

export interface Entry {
  /** Differs for every call that the process makes. */
  readonly call: number;
  /** The number of the move in its match, from 1; 0 while no bot file is running. */
  readonly move: number;
}

const numbers = new Uint32Array(2);

export function writeEntry({ call, move }: Entry): void {
  numbers.set([call, move]);
  writeSync(LOGBOOK_DESCRIPTOR, numbers, 0, numbers.byteLength, 0);
}

export function readEntry(descriptor: number): Entry {
  readSync(descriptor, numbers.fill(0), 0, numbers.byteLength, 0);
  return { call: numbers[0], move: numbers[1] };
}
