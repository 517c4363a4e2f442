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

/** Ends when the player quits. */
export function runScreen(screen: Screen): Promise<void> {
  const { stdin, stdout } = process;
  const display = new Display();
  let fits = true;
  let timer: NodeJS.Timeout | undefined;
  let timerMs: number | null = null;

  function press(key: Key): void {
    if (key === "ctrl-z" && canSuspend()) stop(WHOLE_JOB);
    else if (key === "ctrl-l") display.forget();
    else if (fits) screen.press(key);
    draw();
  }

  function stop(pid: number): void {
    screen.interrupt();
    display.leave();
    suspend(pid).then(resume);
  }

  function resume(): void {
    display.enter();
    draw();
  }

  function redraw(): void {
    display.forget();
    draw();
  }

  function draw(): void {
    const layout = layOut(screen.page(), display.size);
    if (fits && !layout.fits) screen.interrupt();
    fits = layout.fits;
    display.show(layout.picture);
    schedule();
  }

  /** A key leaves a running timer alone, or steering would slow a real-time game down. */
  function schedule(): void {
    const waitMs = fits ? screen.waitMs() : null;
    if (waitMs === timerMs) return;

    clearTimeout(timer);
    timerMs = waitMs;
    if (waitMs === null) return;

    // An interval counts from the start of a tick, so drawing does not slow the game down.
    timer = setInterval(() => {
      screen.tick();
      draw();
    }, waitMs);
  }

  const onStop = (): void => stop(process.pid);
  // SIGSTOP gives no warning, and the shell will have used the terminal meanwhile.
  const onContinue = (): void => {
    if (display.isEntered) resume();
  };

  return new Promise((resolve) => {
    const onKey = (_: unknown, keypress: Keypress): void => {
      const key = keyOf(keypress);
      if (key === "ctrl-c") process.exitCode = INTERRUPTED;
      if (["q", "ctrl-c", "ctrl-d"].includes(key)) close();
      else press(key);
    };

    const close = beforeLeaving(() => {
      clearTimeout(timer);
      process.off("SIGTSTP", onStop).off("SIGCONT", onContinue);
      stdout.off("resize", redraw);
      stdin.off("keypress", onKey).pause();
      display.leave();
      resolve();
    });

    leaveWithTerminal();
    emitKeypressEvents(stdin);
    stdin.on("keypress", onKey).resume();
    stdout.on("resize", redraw);
    process.on("SIGTSTP", onStop).on("SIGCONT", onContinue);
    resume();
  });
}
