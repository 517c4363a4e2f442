import { effect } from "@preact/signals";
import { interrupted, padOnButtons } from "../attention.ts";
import {
  type Action,
  type Direction,
  device,
  gameIsListening,
  isDirection,
  isSteeredByPeople,
  sendCharacter,
  sendPress,
  sendRelease,
  sendSteering,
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

/** By person, where several share the keyboard. */
const KEY_SETS: readonly Readonly<Record<string, Direction | undefined>>[] = [
  { ArrowUp: "up", ArrowLeft: "left", ArrowDown: "down", ArrowRight: "right" },
  { KeyW: "up", KeyA: "left", KeyS: "down", KeyD: "right" },
  { KeyI: "up", KeyJ: "left", KeyK: "down", KeyL: "right" },
  {
    ...{ KeyT: "up", KeyF: "left", KeyG: "down", KeyH: "right" },
    ...{ Numpad8: "up", Numpad4: "left", Numpad5: "down", Numpad2: "down", Numpad6: "right" },
  },
];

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
  if (!gameIsListening() || openDialog() || steer(event)) return;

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

/** Says whether the key is one that a person steers with in this game. */
function steer(event: KeyboardEvent): boolean {
  const person = KEY_SETS.findIndex((keys) => keys[event.code]);
  const direction = KEY_SETS[person]?.[event.code];
  if (!direction || !isSteeredByPeople()) return false;

  event.preventDefault();
  focusStage();
  if (!event.repeat) sendSteering(direction, person);
  return true;
}

function onKeyUp(event: KeyboardEvent): void {
  const action = held.get(event.code);
  held.delete(event.code);
  if (action) sendRelease(action);
}
