/** Runs a scene on the whole terminal: keys, time, resizing, and Ctrl-Z. */
import { emitKeypressEvents, type Key as Keypress } from "node:readline";
import { beforeLeaving, INTERRUPTED } from "../leaving.ts";
import { Display } from "./display.ts";
import { layOut, type Page } from "./page.ts";

/** `up`, `enter`, `space`, `escape` and their kin, or a character in lower case. */
export type Key = string;

/** It knows neither the terminal nor the clock. */
export interface Scene {
  page(): Page;
  press(key: Key): void;
  /** How long until `tick` is due, or `null` if nothing happens by itself. */
  waitMs(): number | null;
  tick(): void;
  /** The player could not see the game for a while. */
  interrupt(): void;
}

function keyOf({ name, sequence = "", ctrl }: Keypress): Key {
  if (ctrl) return `ctrl-${name}`;
  return name === "return" ? "enter" : (name ?? sequence);
}

class Stage {
  readonly #scene: Scene;
  readonly #display = new Display();
  #fits = true;
  #timer: NodeJS.Timeout | undefined;
  #timerMs: number | null = null;

  constructor(scene: Scene) {
    this.#scene = scene;
  }

  /** Ends when the player quits. */
  run(): Promise<void> {
    const { stdin, stdout } = process;
    const redraw = (): void => this.#redraw();
    const resume = (): void => this.#resume();
    const suspend = (): void => this.#suspend(process.pid);

    return new Promise((resolve) => {
      const onKey = (_: unknown, keypress: Keypress): void => {
        const key = keyOf(keypress);
        if (key === "ctrl-c") process.exitCode = INTERRUPTED;
        if (["q", "ctrl-c", "ctrl-d"].includes(key)) close();
        else this.#press(key);
      };

      const close = beforeLeaving(() => {
        clearTimeout(this.#timer);
        process.off("SIGTSTP", suspend).off("SIGCONT", resume);
        stdout.off("resize", redraw);
        stdin.off("keypress", onKey).pause();
        this.#display.leave();
        resolve();
      });

      // A terminal that was closed fails every read and write.
      for (const stream of [stdin, stdout]) stream.on("error", close);
      emitKeypressEvents(stdin);
      stdin.on("keypress", onKey).on("end", close).resume();
      stdout.on("resize", redraw);
      process.on("SIGTSTP", suspend).on("SIGCONT", resume);
      this.#resume();
    });
  }

  #press(key: Key): void {
    // Process 0 is the whole job, which holds `npx` too if that started the game.
    if (key === "ctrl-z" && process.platform !== "win32") this.#suspend(0);
    else if (key === "ctrl-l") this.#display.forget();
    else if (this.#fits) this.#scene.press(key);
    this.#draw();
  }

  /** Stops inside `kill`, and goes on from there after `fg`. */
  #suspend(pid: number): void {
    this.#scene.interrupt();
    this.#display.leave();

    const listeners = process.listeners("SIGTSTP");
    process.removeAllListeners("SIGTSTP");
    process.kill(pid, "SIGTSTP");
    for (const listener of listeners) process.on("SIGTSTP", listener);
    this.#resume();
  }

  #resume(): void {
    this.#display.enter();
    this.#draw();
  }

  #redraw(): void {
    this.#display.forget();
    this.#draw();
  }

  #draw(): void {
    const { picture, fits } = layOut(this.#scene.page(), this.#display.size);
    if (this.#fits && !fits) this.#scene.interrupt();
    this.#fits = fits;
    this.#display.show(picture);
    this.#schedule();
  }

  /** A key leaves a running timer alone, or steering would slow the snake down. */
  #schedule(): void {
    const waitMs = this.#fits ? this.#scene.waitMs() : null;
    if (waitMs === this.#timerMs) return;

    clearTimeout(this.#timer);
    this.#timerMs = waitMs;
    if (waitMs === null) return;

    // An interval counts from the start of a tick, so the work done in it costs no time.
    this.#timer = setInterval(() => {
      this.#scene.tick();
      this.#draw();
    }, waitMs);
  }
}

export function runScene(scene: Scene): Promise<void> {
  return new Stage(scene).run();
}
