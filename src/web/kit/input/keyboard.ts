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

/** Keys go by position, so that WASD is ZQSD on an AZERTY keyboard. */
type Keys = Readonly<Record<string, Direction | undefined>>;

const ARROW_KEYS = keysFor("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight");
const NUMBER_PAD = keysFor("Numpad8", "Numpad4", "Numpad2", "Numpad6");
const WASD = keysFor("KeyW", "KeyA", "KeyS", "KeyD");

/** The number pad's arrows count with Num Lock too, where the game has no use for digits. */
const ARROWS: Keys = { ...ARROW_KEYS, ...NUMBER_PAD };

const ACTIONS: Readonly<Record<string, Action | undefined>> = {
  ...ARROWS,
  ...WASD,
  Space: "primary",
  Enter: "primary",
  NumpadEnter: "primary",
  Escape: "secondary",
  Backspace: "secondary",
  KeyP: "pause",
  Pause: "pause",
};

/** By person, where several share the keyboard. */
const KEY_SETS: readonly Keys[] = [
  ARROW_KEYS,
  WASD,
  keysFor("KeyI", "KeyJ", "KeyK", "KeyL"),
  { ...keysFor("KeyT", "KeyF", "KeyG", "KeyH"), ...NUMBER_PAD, Numpad5: "down" },
];

function keysFor(up: string, left: string, down: string, right: string): Keys {
  return { [up]: "up", [left]: "left", [down]: "down", [right]: "right" };
}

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
