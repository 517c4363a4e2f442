/** Runs a bot's code in this thread, with or without the aids. It may import nothing. */
import { addAids } from "./addAids.ts";
import { WATCHER_GLOBAL } from "./program.ts";
import { Watcher } from "./watcher.ts";

export function loadPlain(code, watcher = null) {
  const body = `"use strict"; let exported; ${code.replace("export default", "exported =")}\n;return exported`;
  return new Function(WATCHER_GLOBAL, body)(watcher);
}

/** Its clock gains a millisecond at each look, so that a deadline comes at once and always alike. */
export async function runAided(code, view, milliseconds = 1e9, onSlow = () => undefined) {
  const program = addAids(code);
  const warnings = [];
  let clock = 0;
  const watcher = new Watcher(program, {
    now: () => clock++,
    libraryNames: ["myCell"],
    warn: (slip) => warnings.push(slip),
    onSlow,
  });
  watcher.begin(milliseconds, view);
  try {
    const answer = await loadPlain(program.code, watcher)(view);
    const finding =
      typeof answer === "string" ? { line: watcher.line } : watcher.explainAnswer(answer);
    return { answer, warnings, ...finding, stopped: watcher.stopped };
  } catch (error) {
    return { error, warnings, ...watcher.explainError(error), stopped: watcher.stopped };
  }
}
