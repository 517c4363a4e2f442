/**
 * A thread in a bot's process, which runs even while the bot is in an endless loop. It ends the
 * process if that uses too much memory, or if its referee has been killed.
 */
import { workerData as refereePid } from "node:worker_threads";
import { MAX_MEMORY_MIB, MIB } from "./limits.ts";
import { killWithChildren } from "./processGroup.ts";

const CHECK_EVERY_MS = 100;

setInterval(() => {
  const isOrphan = process.ppid !== refereePid;
  const isTooLarge = process.memoryUsage.rss() > MAX_MEMORY_MIB * MIB;
  if (isOrphan || isTooLarge) killWithChildren(process.pid);
}, CHECK_EVERY_MS);
