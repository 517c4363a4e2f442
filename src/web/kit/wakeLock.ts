/** Keeps the screen on while nobody touches it: the system does not count a gamepad as a touch. */
import { useLayoutEffect } from "preact/hooks";

/** Long enough to think about a move, and short enough to spare the battery. */
const AFTER_PAD_MS = 5 * 60 * 1000;

/** Keeps the screen on until the function that it gives is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | undefined> | undefined;

  function release(): void {
    void lock?.then((sentinel) => sentinel?.release());
    lock = undefined;
  }

  // The browser takes the lock away from a hidden tab. Old browsers and plain http have none, and
  // a phone that is saving its battery refuses: the screen then sleeps as usual.
  function renew(): void {
    release();
    if (!document.hidden) lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  }

  renew();
  document.addEventListener("visibilitychange", renew);
  return () => {
    document.removeEventListener("visibilitychange", renew);
    release();
  };
}

/** For something that plays by itself, such as a replay. */
export function useWakeLock(isPlaying: boolean): void {
  useLayoutEffect(() => (isPlaying ? keepAwake() : undefined), [isPlaying]);
}

let releaseForPad: (() => void) | undefined;
let padTimer: ReturnType<typeof setTimeout> | undefined;

/** Keeps the screen on for some minutes more. */
export function notePadUse(): void {
  releaseForPad ??= keepAwake();
  clearTimeout(padTimer);
  padTimer = setTimeout(() => {
    releaseForPad?.();
    releaseForPad = undefined;
  }, AFTER_PAD_MS);
}
