/**
 * Sandboxes are kept between matches, since starting one takes longer than most matches. Each
 * belongs to one bot for its whole life, and plays one seat at a time.
 */
import { openUnmarkedSandbox } from "../../bot/sandbox/frame.ts";
import type { Door } from "./table.worker.ts";

/** A browser never frees a loaded module, and so keeps the variables of every match. */
const MOST_MATCHES = 60;

export interface Sandbox {
  readonly entrant: number;
  readonly port: MessagePort;
  readonly life: AbortController;
  matches: number;
}

export class SandboxPool {
  readonly #size: number;
  readonly #all = new Set<Sandbox>();
  /** The one that has waited longest comes first. */
  readonly #idle = new Set<Sandbox>();

  /** With `size` sandboxes open, a new one takes the place of an idle one. */
  constructor(size: number) {
    this.#size = size;
  }

  take(entrant: number): Sandbox {
    const sandbox = [...this.#idle].find((idle) => idle.entrant === entrant) ?? this.#open(entrant);
    this.#idle.delete(sandbox);
    return sandbox;
  }

  /** For one match. The referee closes it. */
  doorTo(sandbox: Sandbox): Door {
    const { port1: outside, port2: inside } = new MessageChannel();
    sandbox.port.postMessage(null, [inside]);
    return { port: outside, hasPlayed: sandbox.matches++ > 0 };
  }

  giveBack(sandbox: Sandbox, isSound: boolean): void {
    if (isSound && sandbox.matches < MOST_MATCHES) this.#idle.add(sandbox);
    else this.#end(sandbox);
  }

  close(): void {
    for (const sandbox of this.#all) this.#end(sandbox);
  }

  #open(entrant: number): Sandbox {
    const [oldest] = this.#idle;
    if (oldest && this.#all.size >= this.#size) this.#end(oldest);

    const life = new AbortController();
    const sandbox = { entrant, port: openUnmarkedSandbox(life.signal), life, matches: 0 };
    this.#all.add(sandbox);
    return sandbox;
  }

  #end(sandbox: Sandbox): void {
    sandbox.life.abort();
    sandbox.port.close();
    this.#all.delete(sandbox);
    this.#idle.delete(sandbox);
  }
}
