/** Clean-ups that must run however the command ends: by itself, by a signal or by a crash. */
import { setImmediate as letSignalsIn } from "node:timers/promises";

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** What a shell reports of a program that Ctrl-C ended. */
export const INTERRUPTED = 130;

const cleanUps: (() => void)[] = [];
/** A clean-up that writes to a closed terminal fails, and must not start a second exit. */
let isDying = false;

function cleanUp(): void {
  for (let task = cleanUps.pop(); task; task = cleanUps.pop()) task();
}

/** Dying of the same signal tells the parent what happened. */
function leaveBy(signal: NodeJS.Signals): void {
  if (isDying) return;
  isDying = true;
  cleanUp();
  process.off(signal, leaveBy);
  process.kill(process.pid, signal);
}

/**
 * For a terminal in raw mode, whose input ends only when it is closed. That can be noticed before
 * the signal comes, and Node aborts if it exits normally with its terminal gone.
 */
export function leaveWithTerminal(): void {
  const hangUp = (): void => leaveBy("SIGHUP");
  process.stdin.on("end", hangUp).on("error", hangUp);
  process.stdout.on("error", hangUp);
}

/** Process 0 is the whole job, which holds `npx` too if that started the command. */
export const WHOLE_JOB = 0;

export function canSuspend(): boolean {
  return process.platform !== "win32";
}

/** Stops as Ctrl-Z does, until the shell's `fg`. */
export async function suspend(pid: number): Promise<void> {
  const listeners = process.listeners("SIGTSTP");
  process.removeAllListeners("SIGTSTP");
  process.kill(pid, "SIGTSTP");
  for (const listener of listeners) process.on("SIGTSTP", listener);

  // A shell also wakes a job to kill it, and a whole turn of the event loop lets that be heard.
  await letSignalsIn();
  await letSignalsIn();
}

/** The latest task runs first. Gives a function that does this one early; it is never done twice. */
export function beforeLeaving(task: () => void): () => void {
  if (!process.listeners("exit").includes(cleanUp)) {
    process.on("exit", cleanUp);
    for (const signal of SIGNALS) process.on(signal, leaveBy);
  }

  cleanUps.push(task);
  return () => {
    if (!cleanUps.includes(task)) return;
    cleanUps.splice(cleanUps.indexOf(task), 1);
    task();
  };
}
