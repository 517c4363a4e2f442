/**
 * The worker that a player's bot runs in. It holds no match and no match's seed: it loads the bot,
 * hands it views and passes on its answers.
 */
import { botLibrary } from "../../../../../botLibrary.ts";
import { botRandom } from "../../../../../core/bots.ts";
import { quote } from "../../../../../core/errors.ts";
import type { Random } from "../../../../../core/game.ts";
import { findForeignImport, linkLibrary } from "./imports.ts";
import { formatPrinted } from "./printing.ts";
import { LONGEST_TEXT, type Reply, type Request } from "./protocol.ts";

const FILE_NAME = "bot.js";
/** How the address of this script begins. That of a bot has `;base64` before the comma. */
const OWN_ADDRESS = "data:text/javascript,";
const PRINTERS = ["log", "info", "debug", "warn", "error", "table", "dir"];
const library = botLibrary(() => Math.random());
const LIBRARY_ADDRESS = addressOf(`export const { ${Object.keys(library)} } = globalThis.recreio;`);

let send: (reply: Reply) => void;
let decide: (view: unknown) => unknown;
let ownGlobals: ReadonlySet<string>;
let linesLeft = 0;
let loads = 0;
let address = "";
let reported: ErrorEvent | null = null;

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

/** Removes what the bot put on `globalThis`, so that a match plays the same in Test and in Watch. */
function forgetLastMatch(): void {
  for (const name of Object.keys(globalThis)) {
    if (!ownGlobals.has(name)) Reflect.deleteProperty(globalThis, name);
  }
}

async function load(code: string, random: Random): Promise<Reply> {
  const foreign = findForeignImport(code);
  if (foreign) return { kind: "foreign-import", name: quote(foreign.name), line: foreign.line };

  forgetLastMatch();
  Math.random = random;
  const source = `${linkLibrary(code, LIBRARY_ADDRESS)}\n//# sourceURL=${FILE_NAME}`;
  // A module runs once for each address, and every match must get a fresh one.
  address = `${addressOf(source)}#${++loads}`;
  const { default: bot } = await import(/* @vite-ignore */ address);
  if (typeof bot !== "function") return { kind: "no-bot" };

  decide = (view) => bot(view, random);
  return { kind: "ready" };
}

async function move(view: unknown): Promise<Reply> {
  const answer = await decide(view);
  if (typeof answer === "string") return { kind: "move", move: shorten(answer) };
  return { kind: "no-move", value: quote(answer) };
}

/** A syntax error has no stack. Only an `error` event gives its line. */
function lineOf(error: unknown): number | undefined {
  if (!(error instanceof Error)) return undefined;

  // Engines name the bot by its file name, its address, or its address without the `#` part.
  const stack = String(error.stack)
    .replaceAll(address, FILE_NAME)
    .replaceAll(address.split("#")[0], FILE_NAME);
  const running = Number.parseInt(stack.split(`${FILE_NAME}:`)[1], 10);
  if (running) return running;

  // Firefox also writes the place on the error itself.
  if ("fileName" in error && "lineNumber" in error && isBotFile(String(error.fileName))) {
    return Number(error.lineNumber) || undefined;
  }

  reportError(error);
  return (reported && isBotFile(reported.filename) && reported.lineno) || undefined;
}

function isBotFile(name: string): boolean {
  return name === FILE_NAME || (name.startsWith("data:") && !name.startsWith(OWN_ADDRESS));
}

async function answer(request: Request): Promise<Reply> {
  linesLeft = request.lines;
  try {
    if (request.kind === "move") return await move(request.view);
    return await load(request.code, botRandom(request.seed));
  } catch (error) {
    const message = formatPrinted([error]).replace(LIBRARY_ADDRESS, "recreio");
    return { kind: "threw", message: shorten(message), line: lineOf(error) };
  }
}

/** Anything else that a worker sends goes to the page's thread, and too much would freeze the page. */
function closeOtherWaysOut(): void {
  for (const name of ["postMessage", "Worker"]) Reflect.deleteProperty(globalThis, name);
  for (const name of Object.keys(console)) {
    Reflect.set(console, name, PRINTERS.includes(name) ? print : () => undefined);
  }
  addEventListener("unhandledrejection", (event) => event.preventDefault());
  addEventListener("error", (event) => {
    event.preventDefault();
    reported = event;
  });
}

function start({ ports: [port] }: MessageEvent): void {
  Object.assign(globalThis, { recreio: library });
  closeOtherWaysOut();
  ownGlobals = new Set(Object.keys(globalThis));
  send = port.postMessage.bind(port);
  port.onmessage = async ({ data }) => send(await answer(data));
  send({ kind: "ready" });
}

addEventListener("message", start, { once: true });
