/** Whether the player is looking at the game. */
import { computed, signal, untracked, useSignalEffect } from "@preact/signals";
import { useLatest } from "./useLatest.ts";

const away = signal(document.hidden);
export const openDialogs = signal(0);
/** True while a gamepad has left the board for the frame's buttons. */
export const padOnButtons = signal(false);

/** True while the tab is hidden, the window is not in front, or a menu is open. */
export const interrupted = computed(
  () => away.value || openDialogs.value > 0 || padOnButtons.value,
);

/** Input proves that the player is back, even where the window has not regained the focus. */
export function notePresence(): void {
  away.value = document.hidden;
}

addEventListener("blur", () => {
  away.value = true;
});
addEventListener("focus", notePresence);
addEventListener("keydown", notePresence, true);
addEventListener("pointerdown", notePresence, true);
document.addEventListener("visibilitychange", notePresence);

/** Calls `pause` each time that play is interrupted. Going on again is the player's decision. */
export function useInterruption(pause: () => void): void {
  const latest = useLatest(pause);
  useSignalEffect(() => {
    if (interrupted.value) untracked(latest.current);
  });
}
