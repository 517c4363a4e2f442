/** Chores that must be done however the command ends: by itself, by a signal or by a crash. */

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP", "SIGQUIT"] as const;
/** What a shell reports of a program that Ctrl-C ended. */
export const INTERRUPTED = 130;

const chores: (() => void)[] = [];

function doChores(): void {
  for (let chore = chores.pop(); chore; chore = chores.pop()) chore();
}

/** Dying of the same signal tells the parent what happened. */
function leaveBy(signal: NodeJS.Signals): void {
  doChores();
  process.off(signal, leaveBy);
  process.kill(process.pid, signal);
}

/** The latest chore is done first. Gives a function that does this one early; it is never done twice. */
export function beforeLeaving(chore: () => void): () => void {
  if (!process.listeners("exit").includes(doChores)) {
    process.on("exit", doChores);
    for (const signal of SIGNALS) process.on(signal, leaveBy);
  }

  chores.push(chore);
  return () => {
    if (!chores.includes(chore)) return;
    chores.splice(chores.indexOf(chore), 1);
    chore();
  };
}
