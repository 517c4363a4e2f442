/**
 * A bot that fills the memory ends its whole tab, with no last word. So a tab keeps a mark in storage
 * while it runs a bot in sight. A mark whose tab no longer answers was left by a crash.
 */
import { entryKeys, removeEntry, writeEntry } from "../../../../kit/storage.ts";

const PREFIX = "bot-running:";
const CHANNEL = "recreio-bot-running";
/** How long a tab has to say that a mark is its own. */
const ANSWER_MS = 1000;

/** Keeps a mark until `signal` aborts. */
export function markRunning(signal: AbortSignal): void {
  const key = PREFIX + crypto.getRandomValues(new Uint32Array(1))[0];
  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === "who" && channel.postMessage(key);

  const remove = (): void => removeEntry(key);
  // A phone closes hidden tabs as it pleases, and that is no crash.
  const update = (): void => (document.hidden ? remove() : writeEntry(key, true));
  update();
  document.addEventListener("visibilitychange", update, { signal });
  addEventListener("pagehide", remove, { signal });
  signal.addEventListener("abort", () => {
    remove();
    channel.close();
  });
}

function marks(): string[] {
  return entryKeys().filter((key) => key.startsWith(PREFIX));
}

/** Whether a tab crashed while it ran a bot. Each crash is told once. */
export async function takeCrashMark(): Promise<boolean> {
  const unclaimed = new Set(marks());
  if (unclaimed.size === 0) return false;

  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => unclaimed.delete(data);
  channel.postMessage("who");
  await new Promise((resolve) => setTimeout(resolve, ANSWER_MS));
  channel.close();

  const left = marks().filter((key) => unclaimed.has(key));
  for (const key of left) removeEntry(key);
  return left.length > 0;
}
