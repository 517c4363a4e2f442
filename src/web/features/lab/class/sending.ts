/** Sends pupils' bots and progress as they come, and tries again until the server answers. */
import { effect, signal } from "@preact/signals";
import { hasUnsent, sendAll } from "./membership.ts";

const RETRY_MS = 3000;

/** True from a try that got no answer until one that gets it. */
export const isServerAway = signal(false);
let isSending = false;
let hasStarted = false;

async function sendUntilDone(): Promise<void> {
  if (isSending) return;
  isSending = true;
  while (hasUnsent()) {
    isServerAway.value = !(await sendAll());
    if (isServerAway.value) await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
  }
  isServerAway.value = false;
  isSending = false;
}

/** It goes on until the page closes, whatever screen is open. */
export function startSending(): void {
  if (hasStarted) return;
  hasStarted = true;
  effect(() => {
    if (hasUnsent()) queueMicrotask(sendUntilDone);
  });
}
