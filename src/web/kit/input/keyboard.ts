import { effect } from "@preact/signals";
import { interrupted, padOnButtons } from "../attention.ts";
import {
  type Action,
  type Direction,
  device,
  gameIsListening,
  isDirection,
  sendCharacter,
  sendPress,
  sendRelease,
} from "./controls.ts";
import { focusStage, isControl, isTextField, openDialog } from "./focus.ts";

/** The number pad's arrows count with Num Lock too, where the game has no use for digits. */
const ARROWS: Readonly<Record<string, Direction | undefined>> = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Numpad8: "up",
  Numpad2: "down",
  Numpad4: "left",
  Numpad6: "right",
};

/** By position, so that WASD is ZQSD on an AZERTY keyboard. */
const ACTIONS: Readonly<Record<string, Action | undefined>> = {
  ...ARROWS,
  KeyW: "up",
  KeyS: "down",
  KeyA: "left",
  KeyD: "right",
  Space: "primary",
  Enter: "primary",
  NumpadEnter: "primary",
  Escape: "secondary",
  Backspace: "secondary",
  KeyP: "pause",
  Pause: "pause",
};

const held = new Map<string, Action>();

export function listenToKeyboard(): void {
  addEventListener("keydown", onKeyDown);
  addEventListener("keyup", onKeyUp);
  effect(() => {
    if (interrupted.value) held.clear();
  });
}

/** For a control that listens to the arrows by itself. */
export function arrowOf(event: KeyboardEvent): Direction | undefined {
  return ARROWS[event.code];
}

function isBrowserShortcut(event: KeyboardEvent): boolean {
  return (event.ctrlKey || event.metaKey || event.altKey) && !event.getModifierState("AltGraph");
}

function onKeyDown(event: KeyboardEvent): void {
  if (isBrowserShortcut(event) || isTextField(event.target)) return;
  device.value = "keyboard";
  padOnButtons.value = false;
  if (!gameIsListening() || openDialog()) return;

  const action = ACTIONS[event.code];
  if (action === "primary" && isControl(event.target)) {
    // The key belongs to the focused button, unless it is only still held from before.
    if (event.repeat) event.preventDefault();
    return;
  }

  const press = { repeat: event.repeat, shift: event.shiftKey };
  if (event.key.length === 1 && event.key !== " " && sendCharacter(event.key, press)) {
    event.preventDefault();
    focusStage();
    return;
  }
  if (!action) return;

  event.preventDefault();
  if (event.repeat && !held.has(event.code)) return;
  held.set(event.code, action);
  if (isDirection(action)) focusStage();
  sendPress(action, press);
}

function onKeyUp(event: KeyboardEvent): void {
  const action = held.get(event.code);
  held.delete(event.code);
  if (action) sendRelease(action);
}
