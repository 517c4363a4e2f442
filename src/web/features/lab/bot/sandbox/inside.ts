/**
 * The worker that a player's bot runs in. It holds no match and no match's seed: it loads the bot,
 * hands it views and passes on its answers. A mission's functions are called here too.
 */

import { MOVE_SECONDS } from "../../../../../arena/botLimits.ts";
import {
  type AidedProgram,
  LIBRARY_MARK,
  WATCHER_GLOBAL,
} from "../../../../../botCode/slips/program.ts";
import { clip } from "../../../../../botCode/slips/slip.ts";
import { nearNames } from "../../../../../botCode/slips/suggestions.ts";
import { Watcher } from "../../../../../botCode/slips/watcher.ts";
import { botLibrary, DeniedError, denyBuiltIns } from "../../../../../botLibrary.ts";
import { botRandom } from "../../../../../core/bots.ts";
import type { Random } from "../../../../../core/game.ts";
import { packValue } from "../../../../play/missions/values.ts";
import { formatPrinted } from "./printing.ts";
import {
  CALL_SECONDS,
  LONGEST_TEXT,
  LONGEST_VALUE,
  type LoadTask,
  type Reply,
  type Request,
} from "./protocol.ts";
import { workClock } from "./workClock.ts";

const FILE_NAME = "bot.js";
const PRINTERS = ["log", "info", "debug", "warn", "error", "table", "dir"];
const now = performance.now.bind(performance);
const library = botLibrary(() => Math.random());
const LIBRARY_ADDRESS = addressOf(`export const { ${Object.keys(library)} } = globalThis.recreio;`);

let send: (reply: Reply) => void;
let exported: Record<string, (...args: unknown[]) => unknown>;
let random: Random;
let ownGlobals: ReadonlySet<string>;
let linesLeft = 0;
let loads = 0;
let lastTimer = 0;
let watcher: Watcher;

function addressOf(code: string): string {
  const bytes = Array.from(new TextEncoder().encode(code), (byte) => String.fromCharCode(byte));
  return `data:text/javascript;base64,${btoa(bytes.join(""))}`;
}

function shorten(text: string): string {
  return text.length > LONGEST_TEXT ? `${text.slice(0, LONGEST_TEXT - 1)}…` : text;
}

/** A line leaves at once, so that it is seen even if the bot then hangs. */
function print(...values: unknown[]): void {
  if (linesLeft < 0) return;
  const text = linesLeft-- > 0 ? shorten(formatPrinted(values)) : null;
  send({ kind: "printed", text });
}

/** Removes the bot's globals and timers, so that a match plays the same whatever came before it. */
function forgetLastMatch(): void {
  const newestTimer = Number(setTimeout(() => {}));
  while (lastTimer < newestTimer) clearTimeout(++lastTimer);

  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

/** The first name that the bot imports and the library does not have. */
function findMissingExport({ imports }: AidedProgram): Reply | null {
  const missing = imports.find(({ name }) => !Object.hasOwn(library, name));
  if (!missing) return null;

  const [name, line] = [clip(missing.name), missing.line];
  const suggestions = nearNames(name, Object.keys(library));
  const message = `SyntaxError: "recreio" does not export ${name}`;
  return { kind: "threw", message, line, cause: { kind: "no-export", line, name, suggestions } };
}

async function load({ program, seed, needs, tournament }: LoadTask): Promise<Reply> {
  if (tournament?.deniesBuiltIns) denyBuiltIns();
  const missingExport = findMissingExport(program);
  if (missingExport) return missingExport;

  forgetLastMatch();
  random = botRandom(seed);
  Math.random = random;
  Reflect.set(globalThis, WATCHER_GLOBAL, watcher);
  const source = program.code.replaceAll(LIBRARY_MARK, LIBRARY_ADDRESS);
  // A module runs once for each address, and every match must get a fresh one.
  const address = `${addressOf(`${source}\n//# sourceURL=${FILE_NAME}`)}#${++loads}`;
  exported = await import(/* @vite-ignore */ address);
  if (needs.includes("default") && typeof exported.default !== "function")
    return { kind: "no-bot" };

  const name = needs.find((needed) => exported[needed] === undefined);
  return name ? { kind: "no-bot", name } : { kind: "ready" };
}

function decide(view: unknown): unknown {
  const bot = exported.default;
  return bot(view, random);
}

async function call(name: string, args: readonly unknown[]): Promise<Reply> {
  const packed = packValue(await (name === "default" ? decide(args[0]) : exported[name](...args)));
  if (packed.length > LONGEST_VALUE) throw new RangeError(`What ${name} returned is too large.`);
  return { kind: "value", packed };
}

async function move(view: unknown): Promise<Reply> {
  const answer = await decide(view);
  if (typeof answer !== "string") {
    const finding = watcher.explainAnswer(answer);
    return { kind: "no-move", value: clip(formatPrinted([answer])), ...finding };
  }
  return { kind: "move", move: shorten(answer), line: watcher.line };
}

async function attempt(request: Request): Promise<Reply> {
  try {
    if (request.kind === "move") return await move(request.view);
    if (request.kind === "call") return await call(request.name, request.args);
    return await load(request);
  } catch (error) {
    if (error instanceof DeniedError) return { kind: "denied", line: watcher.line };
    const finding = watcher.explainError(error);
    const message = formatPrinted([error]).replace(LIBRARY_ADDRESS, "recreio");
    return { kind: "threw", message: shorten(message), ...finding };
  }
}

function viewIn(request: Request): unknown {
  if (request.kind === "move") return request.view;
  return request.kind === "call" && request.name === "default" ? request.args[0] : null;
}

async function answer(request: Request): Promise<Reply> {
  linesLeft = request.lines;
  if (request.kind === "load") {
    watcher = new Watcher(request.program, {
      now: request.tournament ? workClock(now) : now,
      libraryNames: Object.keys(library),
      warn: (slip) => send({ kind: "warning", slip }),
      onSlow: (line) => send({ kind: "slow", line }),
    });
  }
  const seconds = request.kind === "call" ? CALL_SECONDS : MOVE_SECONDS;
  watcher.begin(seconds * 1000, viewIn(request));
  const reply = await attempt(request);
  watcher.end();
  return watcher.stopped ? { kind: "stopped", cause: watcher.stopped } : reply;
}

/** Anything else that a worker sends goes to the page's thread, and too much would freeze the page. */
function closeOtherWaysOut(): void {
  for (const name of ["postMessage", "Worker"]) Reflect.deleteProperty(globalThis, name);
  for (const name of Object.keys(console)) {
    Reflect.set(console, name, PRINTERS.includes(name) ? print : () => undefined);
  }
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  addEventListener("error", (event) => event.preventDefault());
}

/** A tournament lends one sandbox to many referees, and sends a new port for each match. */
function serve(port: MessagePort): void {
  send = port.postMessage.bind(port);
  port.onmessage = async ({ data, ports }) => {
    if (ports.length > 0) serve(ports[0]);
    else send(await answer(data));
  };
  send({ kind: "ready" });
}

function start({ ports: [port] }: MessageEvent): void {
  Object.assign(globalThis, { recreio: library });
  closeOtherWaysOut();
  ownGlobals = new Set(Object.keys(globalThis));
  serve(port);
}

addEventListener("message", start, { once: true });
