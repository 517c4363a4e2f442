/** A bot file as its referee sees it. The file runs in a process of its own: see botMain.ts and botMain.py. */
import { setImmediate as handleEvents } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import * as v from "valibot";
import { ForfeitError } from "../../arena/referee.ts";
import type { WrittenBot } from "./arenaBot.ts";
import type { BotFile } from "./botFile.ts";
import { BotProcess, type Launch, type NoAnswer } from "./botProcess.ts";
import { MAX_HEAP_MIB, MAX_MEMORY_MIB, MAX_MOVE_LENGTH, MIB } from "./limits.ts";
import { type Printer, PrintLimit } from "./printing.ts";
import { pythonLaunch } from "./python.ts";
import { type LoadProblem, seedForProgram } from "./refereeProtocol.ts";

/** For Python, which cannot import them. */
const LIMITS = { memoryBytes: MAX_MEMORY_MIB * MIB, moveLength: MAX_MOVE_LENGTH };

export type BotRequest =
  | { readonly kind: "open"; readonly file: BotFile; readonly limits: typeof LIMITS }
  | { readonly kind: "start"; readonly seed: number }
  | { readonly kind: "check" }
  | { readonly kind: "move"; readonly view: unknown }
  | { readonly kind: "end" };

/** The bot can write to the channel too, so a reply is checked like any input. */
const replySchema = v.pipe(
  v.string(),
  v.parseJson(),
  v.variant("kind", [
    v.object({ kind: v.literal("move"), move: v.string() }),
    v.object({ kind: v.literal("no-move"), value: v.string() }),
    v.object({
      kind: v.literal("threw"),
      message: v.string(),
      line: v.optional(v.number()),
      unreadable: v.optional(v.string()),
    }),
    v.object({ kind: v.literal("denied"), line: v.optional(v.number()) }),
    v.object({ kind: v.picklist(["done", "not-a-bot", "still-busy"]) }),
  ]),
);
export type BotReply = v.InferOutput<typeof replySchema>;

const NODE_ARGUMENTS = [
  "--experimental-vm-modules",
  "--no-warnings",
  // The cache would hold on to every match's copy of a bot, with all its variables.
  "--no-compilation-cache",
  `--max-old-space-size=${MAX_HEAP_MIB}`,
  fileURLToPath(new URL("./botMain.js", import.meta.url)),
];
const NODE: Launch = { command: process.execPath, args: NODE_ARGUMENTS, channel: "extra" };
/** Starting Node or Python is not the bot's time. This only ends a wait for a process that never starts. */
const START_SECONDS = 60;

export class FileBot implements WrittenBot {
  readonly #file: BotFile;
  readonly #timeoutSeconds: number;
  readonly #printer: Printer;
  readonly #printLimit: PrintLimit;
  #process: BotProcess | undefined;
  /**
   * What went to descriptor 2, which `console.error` does not use. Node writes a page of its own
   * stack there when it dies, so this is printed only if the process outlives the match.
   */
  #heldOutput = "";

  constructor(file: BotFile, timeoutSeconds: number, printer: Printer) {
    this.#file = file;
    this.#timeoutSeconds = timeoutSeconds;
    this.#printer = printer;
    this.#printLimit = new PrintLimit(printer);
  }

  async check(): Promise<LoadProblem | null> {
    await this.startMatch(0);
    const reply = await this.#ask({ kind: "check" });
    await this.endMatch();

    if (reply.kind === "timeout" || reply.kind === "crashed") return reply;
    if (reply.kind === "denied") return reply;
    if (reply.kind === "threw" && !this.#file.source.includes("module.exports")) return reply;
    return reply.kind === "threw" || reply.kind === "not-a-bot" ? { kind: "not-a-bot" } : null;
  }

  async startMatch(botSeed: number): Promise<(view: unknown) => Promise<string>> {
    const seed = this.#file.python ? seedForProgram(botSeed) : botSeed;
    this.#printLimit.startMatch();
    this.#heldOutput = "";

    // A process that has died or hung since its last match is replaced, at no cost to the bot.
    if ((await this.#ask({ kind: "start", seed })).kind !== "done") {
      await this.#startProcess();
      await this.#ask({ kind: "start", seed }, START_SECONDS);
    }
    return (view) => this.#move(view);
  }

  async endMatch(): Promise<undefined> {
    const reply = await this.#ask({ kind: "end" });
    // The bot's last output may arrive just after its reply.
    await handleEvents();
    if (this.#process?.isRunning && this.#heldOutput) this.#printer.print(this.#heldOutput);
    if (reply.kind !== "done") await this.close();
  }

  async close(): Promise<void> {
    await this.#process?.stop();
  }

  async #startProcess(): Promise<void> {
    // The old process is not waited for, so that `close` finds the new one at any moment.
    void this.close();
    const { python } = this.#file;
    this.#process = new BotProcess(python ? pythonLaunch(python) : NODE, (text, stream) =>
      this.#onOutput(text, stream),
    );

    const reply = await this.#ask(
      { kind: "open", file: this.#file, limits: LIMITS },
      START_SECONDS,
    );
    if (reply.kind !== "done")
      throw new Error(`${python ?? "Node"} did not start.\n${this.#heldOutput}`);
  }

  async #move(view: unknown): Promise<string> {
    const reply = await this.#ask({ kind: "move", view });
    if (reply.kind === "move") return reply.move;
    if (reply.kind === "denied") throw new ForfeitError(reply);

    const isFault = reply.kind === "threw" || reply.kind === "no-move" || reply.kind === "timeout";
    throw new ForfeitError(isFault ? reply : { kind: "crashed" });
  }

  async #ask(request: BotRequest, seconds = this.#timeoutSeconds): Promise<BotReply | NoAnswer> {
    const answer = await this.#process?.ask(JSON.stringify(request), seconds);
    if (typeof answer === "object") return answer;

    const reply = v.safeParse(replySchema, answer);
    if (reply.success) return reply.output;
    await this.close();
    return { kind: "crashed" };
  }

  #onOutput(text: string, stream: "stdout" | "stderr"): void {
    if (stream === "stdout" || this.#file.python) this.#printLimit.pass(text);
    else {
      this.#printLimit.pass(text, (allowed) => {
        this.#heldOutput += allowed;
      });
    }
  }
}
