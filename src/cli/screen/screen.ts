/** Runs a screen on the whole terminal: keys, time, resizing, and Ctrl-Z. */
import { emitKeypressEvents, type Key as Keypress } from "node:readline";
import {
  beforeLeaving,
  canSuspend,
  INTERRUPTED,
  leaveWithTerminal,
  suspend,
  WHOLE_JOB,
} from "../leaving.ts";
import { Display } from "./display.ts";
import { layOut, type Page } from "./page.ts";

/** `up`, `enter`, `space`, `escape` and the like, or a character in lower case. */
export type Key = string;

/** It does not touch the terminal or the clock, so a test can drive it. */
export interface Screen {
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

class ScreenRunner {
  readonly #screen: Screen;
  readonly #display = new Display();
  #fits = true;
  #timer: NodeJS.Timeout | undefined;
  #timerMs: number | null = null;

  constructor(screen: Screen) {
    this.#screen = screen;
  }

  /** Ends when the player quits. */
  run(): Promise<void> {
    const { stdin, stdout } = process;
    const redraw = (): void => this.#redraw();
    const onStop = (): void => this.#suspend(process.pid);
    // SIGSTOP gives no warning, and the shell will have used the terminal meanwhile.
    const onContinue = (): void => {
      if (this.#display.isEntered) this.#resume();
    };

    return new Promise((resolve) => {
      const onKey = (_: unknown, keypress: Keypress): void => {
        const key = keyOf(keypress);
        if (key === "ctrl-c") process.exitCode = INTERRUPTED;
        if (["q", "ctrl-c", "ctrl-d"].includes(key)) close();
        else this.#press(key);
      };

      const close = beforeLeaving(() => {
        clearTimeout(this.#timer);
        process.off("SIGTSTP", onStop).off("SIGCONT", onContinue);
        stdout.off("resize", redraw);
        stdin.off("keypress", onKey).pause();
        this.#display.leave();
        resolve();
      });

      leaveWithTerminal();
      emitKeypressEvents(stdin);
      stdin.on("keypress", onKey).resume();
      stdout.on("resize", redraw);
      process.on("SIGTSTP", onStop).on("SIGCONT", onContinue);
      this.#resume();
    });
  }

  #press(key: Key): void {
    if (key === "ctrl-z" && canSuspend()) this.#suspend(WHOLE_JOB);
    else if (key === "ctrl-l") this.#display.forget();
    else if (this.#fits) this.#screen.press(key);
    this.#draw();
  }

  #suspend(pid: number): void {
    this.#screen.interrupt();
    this.#display.leave();
    suspend(pid).then(() => this.#resume());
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
    const { picture, fits } = layOut(this.#screen.page(), this.#display.size);
    if (this.#fits && !fits) this.#screen.interrupt();
    this.#fits = fits;
    this.#display.show(picture);
    this.#schedule();
  }

  /** A key leaves a running timer alone, or steering would slow a real-time game down. */
  #schedule(): void {
    const waitMs = this.#fits ? this.#screen.waitMs() : null;
    if (waitMs === this.#timerMs) return;

    clearTimeout(this.#timer);
    this.#timerMs = waitMs;
    if (waitMs === null) return;

    // An interval counts from the start of a tick, so drawing does not slow the game down.
    this.#timer = setInterval(() => {
      this.#screen.tick();
      this.#draw();
    }, waitMs);
  }
}

export function runScreen(screen: Screen): Promise<void> {
  return new ScreenRunner(screen).run();
}
