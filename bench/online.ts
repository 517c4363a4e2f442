/**
 * The real command on a libsql file, under 1,000 matches at once. `DURATION` is in seconds.
 * `OTHER_BUILD` is the path of another build's `dist/node/cli/main.js`, to measure before this one.
 */
import { once } from "node:events";
import { closeSync, fsyncSync, mkdirSync, mkdtempSync, openSync, rmSync, writeSync } from "node:fs";
import { loadavg } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { BUILT_COMMAND, type ServerProcess, spawnServer } from "../scripts/serverProcess.ts";
import { createRandom, randomBelow } from "../src/core/random.ts";
import { HEARTBEAT_MS } from "../src/online/limits.ts";
import { percentile, report } from "./figures.ts";
import { Table } from "./onlineTable.ts";

const MATCHES = 1000;
const MOVE_EVERY_MS = 2000;
const DURATION_MS = Number(process.env.DURATION ?? 120) * 1000;
const OTHER_BUILD = process.env.OTHER_BUILD;
const TARGETS = { delayMs: 50, megabytes: 300 };
/** A class of 60. */
const MATCHES_PER_ADDRESS = 30;
const OPENED_AT_ONCE = 20;
/** About a whole random match. Each starts somewhere in it, since late views are the largest. */
const MATCH_LENGTH = { tictactoe: 8, battleship: 170 };
const GAMES = ["tictactoe", "battleship"] as const;
const MEMORY_SAMPLES = 4;
const MEMORY_GAP_MS = DURATION_MS / MEMORY_SAMPLES;
/** In the project, because the system's temporary folder may be in memory, where a sync is free. */
const SCRATCH = "node_modules/.cache";

interface Usage {
  readonly megabytes: number;
  readonly peakMegabytes: number;
  readonly processorSeconds: number;
}

interface Results {
  /** From when each move was due until it was acknowledged. */
  readonly delays: readonly number[];
  readonly rematches: number;
  readonly memory: readonly number[];
  readonly peakMegabytes: number;
  readonly busyMs: number;
}

async function usageOf({ child }: ServerProcess): Promise<Usage> {
  child.send("usage");
  return (await once(child, "message"))[0];
}

async function openTables(url: string, tables: Table[]): Promise<void> {
  async function openMore(): Promise<void> {
    while (tables.length < MATCHES) {
      const index = tables.length;
      const game = GAMES[index % GAMES.length];
      const address = `192.0.2.${Math.floor(index / MATCHES_PER_ADDRESS)}`;
      const table = new Table(url, address, game, index);
      tables.push(table);

      await table.open();
      const headStart = randomBelow(createRandom(index, "head start"), MATCH_LENGTH[game]);
      for (let played = 0; played < headStart; played++) {
        await table.move();
        await table.rematchIfOver();
      }
      table.rematches = 0;
    }
  }
  await Promise.all(Array.from({ length: OPENED_AT_ONCE }, openMore));
}

/** Keeps to its timetable: a late turn does not put off the next, so no delay goes uncounted. */
async function every(
  periodMs: number,
  start: number,
  phaseMs: number,
  act: (due: number) => Promise<void>,
): Promise<void> {
  for (let due = start + phaseMs; due < start + DURATION_MS; due += periodMs) {
    await setTimeout(Math.max(Math.ceil(due - performance.now()), 0));
    await act(due);
  }
}

async function measure(server: ServerProcess, tables: readonly Table[]): Promise<Results> {
  const random = createRandom(1, "phases");
  const delays: number[] = [];
  const memory: number[] = [];
  const before = await usageOf(server);
  const start = performance.now() + MOVE_EVERY_MS / 2;

  const playing = tables.map((table) =>
    every(MOVE_EVERY_MS, start, randomBelow(random, MOVE_EVERY_MS), async (due) => {
      await table.move();
      delays.push(performance.now() - due);
      await table.rematchIfOver();
    }),
  );
  const beating = tables
    .flatMap((table) => table.players)
    .map((player) =>
      every(HEARTBEAT_MS, start, randomBelow(random, HEARTBEAT_MS), () =>
        player.ask("heartbeat", {}),
      ),
    );
  const weighing = every(MEMORY_GAP_MS, start, MEMORY_GAP_MS - 1, async () => {
    memory.push((await usageOf(server)).megabytes);
  });
  await Promise.all([...playing, ...beating, weighing]);

  const after = await usageOf(server);
  const busyMs = (after.processorSeconds - before.processorSeconds) * 1000;
  const rematches = tables.reduce((sum, table) => sum + table.rematches, 0);
  return { delays, rematches, memory, peakMegabytes: after.peakMegabytes, busyMs };
}

function microsecondsPerMove({ busyMs, delays }: Results): number {
  return (busyMs * 1000) / delays.length;
}

function reportResults(results: Results, targets: Partial<typeof TARGETS>): void {
  const { delays, rematches, memory, peakMegabytes, busyMs } = results;
  report({ name: "Moves acknowledged", value: delays.length });
  report({ name: "Rematches", value: rematches });
  reportTimes("Acknowledgement", delays, targets.delayMs);
  report({
    name: "The server's peak memory",
    value: peakMegabytes,
    unit: "MB",
    atMost: targets.megabytes,
  });
  for (const [index, value] of memory.entries()) {
    const seconds = ((index + 1) * MEMORY_GAP_MS) / 1000;
    report({ name: `Its memory after ${seconds} s`, value, unit: "MB" });
  }
  report({
    name: "Its processor time for each second of play",
    value: busyMs / (DURATION_MS / 1000),
    unit: "ms",
  });
  report({
    name: "The same for each move, with heartbeats and rematches",
    value: microsecondsPerMove(results),
    unit: "µs",
  });
  report({ name: "The machine's load over the last minute", value: loadavg()[0], decimals: 1 });
}

function reportTimes(name: string, times: readonly number[], atMost?: number): void {
  const format = { unit: "ms", decimals: 1 };
  report({ name: `${name}, median`, value: percentile(times, 0.5), ...format });
  report({ name: `${name}, 99th percentile`, value: percentile(times, 0.99), atMost, ...format });
}

/** No server that syncs before it answers can be quicker than this. */
function timeSyncs(folder: string): number[] {
  const file = openSync(join(folder, "baseline"), "w");
  const page = Buffer.alloc(4096, 1);
  const times = Array.from({ length: 1000 }, () => {
    const start = performance.now();
    writeSync(file, page);
    fsyncSync(file);
    return performance.now() - start;
  });
  closeSync(file);
  return times;
}

async function playOn(command: string, folder: string): Promise<Results> {
  const variables = { NODE_OPTIONS: "--import ./bench/tellUsage.js" };
  const server = spawnServer(["--data", folder, "--trust-proxy"], variables, command);
  const tables: Table[] = [];
  try {
    await openTables(await server.url, tables);
    return await measure(server, tables);
  } finally {
    process.stderr.write((await server.stop()).errors);
    for (const player of tables.flatMap((table) => table.players)) player.close();
  }
}

export async function run(): Promise<void> {
  mkdirSync(SCRATCH, { recursive: true });
  const folder = mkdtempSync(join(SCRATCH, "online-"));
  try {
    reportTimes("Baseline: 4 kB written and synced", timeSyncs(folder));

    const other = OTHER_BUILD ? await playOn(OTHER_BUILD, join(folder, "other")) : undefined;
    if (other) {
      console.log(`online, on ${OTHER_BUILD}`);
      reportResults(other, {});
      console.log("online, on this build");
    }

    const results = await playOn(BUILT_COMMAND, join(folder, "this"));
    reportResults(results, TARGETS);
    if (other) {
      const value = (100 * microsecondsPerMove(results)) / microsecondsPerMove(other);
      report({ name: "Processor time for a move, against the other build's", value, unit: "%" });
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
}
