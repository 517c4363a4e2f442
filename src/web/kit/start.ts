import { effect } from "@preact/signals";
import { frameMessages } from "../../messages/frame.ts";
import { listenForBack } from "./back.ts";
import { device } from "./input/controls.ts";
import { listenToGamepads } from "./input/gamepad.ts";
import { listenToKeyboard } from "./input/keyboard.ts";
import { listenToPointers } from "./input/pointer.ts";
import { surviveMachineTranslation } from "./machineTranslation.ts";
import { showNotice } from "./notices.ts";
import { applySettingsToPage } from "./palette.ts";
import { inLanguage } from "./settings.ts";
import { startSoundOnGesture } from "./sound.ts";
import { notSaving, somethingSetAside } from "./storage.ts";
import "./ui/tokens.css";
import "./ui/base.css";
import "./ui/ui.css";
import "./ui/page.css";

/** Sets up what lasts as long as the page. */
export function startKit(): void {
  applySettingsToPage();
  surviveMachineTranslation();
  startSoundOnGesture();
  listenToKeyboard();
  listenToPointers();
  listenToGamepads();
  listenForBack();
  effect(() => {
    if (somethingSetAside.value) showNotice(() => inLanguage(frameMessages).setAside);
  });
  effect(() => {
    if (notSaving.value) showNotice(() => inLanguage(frameMessages).notSaving);
  });
  effect(() => {
    document.documentElement.dataset.device = device.value;
  });
}
