/** The page's side of the service worker: whether the site is stored, and whether it is current. */
import { signal } from "@preact/signals";
import type { BuildStatus, Question } from "./protocol.ts";
import { IS_SINGLE_FILE } from "./singleFile.ts";

/** `null` until the site is stored, and always where there are no service workers. */
export const buildStatus = signal<BuildStatus | null>(null);

/** A newer version, downloaded in full and not yet accepted. */
export const waitingVersion = signal<ServiceWorker | null>(null);

export function ask(worker: ServiceWorker | null, question: Question): void {
  worker?.postMessage(question);
}

/** `script` is the address of the page's entry script, which tells its build from any other. */
export function startOffline(script: string): void {
  // Plain http has no service workers, and only the built site has files to store.
  if (!("serviceWorker" in navigator) || import.meta.env.DEV || IS_SINGLE_FILE) return;

  navigator.serviceWorker.onmessage = (event: MessageEvent<BuildStatus>): void => {
    buildStatus.value = event.data;
  };

  // Without a network, or where storage is refused, the page goes on as it is and tries later.
  const refresh = (): void => {
    if (!document.hidden) register(script).catch(() => undefined);
  };
  addEventListener("load", refresh);
  addEventListener("online", refresh);
  document.addEventListener("visibilitychange", refresh);
}

async function register(script: string): Promise<void> {
  const registration = await navigator.serviceWorker.register("./sw.js");

  function follow(): void {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) {
      if (worker) worker.onstatechange = follow;
    }

    // The first worker also waits for a moment, but it is not an update.
    waitingVersion.value = active ? waiting : null;
    if (active?.state === "activated") ask(active, { type: "check", script });
  }
  registration.onupdatefound = follow;
  follow();

  await registration.update();
}
