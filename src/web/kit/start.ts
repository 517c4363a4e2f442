import { effect } from "@preact/signals";
import { device } from "./input/controls.ts";
import { listenToGamepads } from "./input/gamepad.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToPointers } from "./input/pointer.ts";
import { applySettingsToPage } from "./palette.ts";
import { startSoundOnGesture } from "./sound.ts";
import "./ui/base.css";
import "./ui/ui.css";

/** Sets up what lasts as long as the page. */
export function startKit(): void {
  applySettingsToPage();
  startSoundOnGesture();
  listenToKeyboard();
  listenToPointers();
  listenToGamepads();
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
}
