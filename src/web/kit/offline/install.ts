/** Chromium lets a page offer installation. Other browsers keep it in their own menus. */
import { signal } from "@preact/signals";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installPrompt = signal<InstallPrompt | null>(null);

export function listenForInstallPrompt(): void {
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner could cover a game.
    event.preventDefault();
    installPrompt.value = event as InstallPrompt;
  });
  addEventListener("appinstalled", () => {
    installPrompt.value = null;
  });
}

export function isInstalled(): boolean {
  // An icon on an iPhone's home screen may say so only through Safari's own `standalone`.
  const isOnHomeScreen = "standalone" in navigator && navigator.standalone === true;
  return isOnHomeScreen || matchMedia("(display-mode: standalone)").matches;
}

/** A prompt works once. If the player declines, the browser may send another. */
export function install(): void {
  installPrompt.value?.prompt();
  installPrompt.value = null;
}
