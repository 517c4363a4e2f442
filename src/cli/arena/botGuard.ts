/**
 * A thread in a bot's process, which runs even while the bot is in an endless loop. It ends the
 * process if that uses too much memory, or if its referee has been killed.
 */
import { workerData } from "node:worker_threads";
import { MAX_MEMORY_MIB, MIB } from "./limits.ts";
import { killWithChildren } from "./processGroup.ts";

const CHECK_EVERY_MS = 100;
/** A league keeps dozens of idle processes, and checking them all so often would slow it down. */
const IDLE_CHECK_EVERY_MS = 2000;

/** `isWorking[0]` is 1 while the process answers a request. */
const { refereePid, isWorking } = workerData as { refereePid: number; isWorking: Int32Array };
const neverChanges = new Int32Array(new SharedArrayBuffer(4));

for (;;) {
  // `Atomics.wait` sleeps while the number is 0, for at most the time given.
  Atomics.wait(isWorking, 0, 0, IDLE_CHECK_EVERY_MS);
  Atomics.wait(neverChanges, 0, 0, CHECK_EVERY_MS);

  const isOrphan = process.ppid !== refereePid;
  const isTooLarge = process.memoryUsage.rss() > MAX_MEMORY_MIB * MIB;
  if (isOrphan || isTooLarge) killWithChildren(process.pid);
}
