/**
 * The process of one bot file. It answers the requests of fileBot.ts, one JSON line each way.
 *
 * Between requests the whole process sleeps in a blocking read. So a bot runs, timers included,
 * only while its own move is awaited, and what it does cannot depend on how fast the others are.
 */
import { readSync, writeFileSync } from "node:fs";
import { StringDecoder } from "node:string_decoder";
import { setImmediate as handleEvents, setTimeout as sleep } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { botRandom } from "../../core/bots.ts";
import { quote } from "../../core/errors.ts";
import type { Random } from "../../core/game.ts";
import { type BotFile, faultOf, loadBotFile, preloadLibraries } from "./botFile.ts";
import type { BotReply, BotRequest } from "./fileBot.ts";
import { MAX_MOVE_LENGTH } from "./limits.ts";
import { killWithChildren } from "./processGroup.ts";
import { cancelTimers, createRealm, type Realm } from "./realm.ts";

type WrittenBot = (view: unknown, random: Random) => unknown;

const CHANNEL = 3;
const NEWLINE = 10;
/** How long a bot has after a match to finish other work, such as writing a file. */
const FINISH_MS = 100;
const ONE_HOUR_MS = 3_600_000;

let file: BotFile;
let random: Random;
let realm: Realm;
/** The file loads at its first move, so that a failure in loading is a forfeit like any other. */
let bot: WrittenBot | undefined;
/** The realm's own, so that a view's arrays have whatever the bot has added to `Array`. */
let parseJson = JSON.parse;
/** The last error of this request that nothing caught, as from a timer. */
let uncaught: BotReply | undefined;
/** Answers the open request in the bot's place. */
let giveUp: (reply: BotReply) => void;

async function answer(request: BotRequest): Promise<BotReply> {
  switch (request.kind) {
    case "open":
      file = request.file;
      await preloadLibraries(file);
      return { kind: "done" };
    case "start":
      random = botRandom(request.seed);
      realm = createRealm(random);
      parseJson = realm.JSON.parse;
      return { kind: "done" };
    case "check":
      return {
        kind: typeof (await loadBotFile(file, realm)) === "function" ? "done" : "not-a-bot",
      };
    case "move":
      return move(request.view);
    case "end":
      return endMatch();
  }
}

async function move(view: unknown): Promise<BotReply> {
  bot ??= (await loadBotFile(file, realm)) as WrittenBot;
  const value = await bot(view, random);
  if (typeof value !== "string") return { kind: "no-move", value: quote(value) };
  return { kind: "move", move: value.slice(0, MAX_MOVE_LENGTH) };
}

/** If the bot leaves anything running, its next match gets a new process. */
async function endMatch(): Promise<BotReply> {
  bot = undefined;
  cancelTimers();
  await handleEvents();

  const deadline = performance.now() + FINISH_MS;
  while (process.getActiveResourcesInfo().length > resourcesWhenIdle) {
    if (performance.now() > deadline) return { kind: "still-busy" };
    await sleep(1);
    await handleEvents();
  }
  cancelTimers();
  return { kind: "done" };
}

const buffer = Buffer.alloc(64 * 1024);
const decoder = new StringDecoder();

function readRequest(): BotRequest {
  let line = "";
  for (;;) {
    const length = readSync(CHANNEL, buffer);
    if (length === 0) throw new Error("The referee has gone.");

    line += decoder.write(buffer.subarray(0, length));
    if (buffer[length - 1] === NEWLINE) return parseJson(line);
  }
}

/** Shared with the thread of botGuard.ts. */
const isWorking = new Int32Array(new SharedArrayBuffer(4));

/** Answers requests until the channel closes or fails. */
async function serve(): Promise<void> {
  for (;;) {
    Atomics.store(isWorking, 0, 0);
    const request = readRequest();
    Atomics.store(isWorking, 0, 1);
    Atomics.notify(isWorking, 0);

    uncaught = undefined;
    const reply = await new Promise<BotReply>((resolve, reject) => {
      giveUp = resolve;
      answer(request)
        .catch((error) => faultOf(error, file.path))
        .then(resolve, reject);
    });
    writeFileSync(CHANNEL, `${JSON.stringify(reply)}\n`);
  }
}

// An error that nothing catches is only printed, since the bot may still give its move.
process.on("uncaughtException", (error) => {
  uncaught = faultOf(error, file.path);
  console.error(String(error));
});

// The bot has nothing left to run, and has not answered. With no error to blame, it times out.
process.on("beforeExit", () => {
  if (uncaught) setImmediate(giveUp, uncaught);
  else realm.setTimeout(() => {}, ONE_HOUR_MS);
});

// Packages live outside the realm, and some keep the `Math.random` that they first meet.
Math.random = () => random();

// Output is written at once, so that it is not lost if the bot then hangs. Node has no public
// way to ask this of a pipe.
Reflect.get(process.stdout, "_handle").setBlocking(true);
Object.defineProperty(process, "stderr", { value: process.stdout });

const workerData = { refereePid: process.ppid, isWorking };
new Worker(new URL("./botGuard.js", import.meta.url), { workerData }).unref();

await handleEvents();
const resourcesWhenIdle = process.getActiveResourcesInfo().length;
serve().catch(() => killWithChildren(process.pid));
