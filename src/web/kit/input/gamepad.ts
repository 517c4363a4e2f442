/** Gamepads play the game on the screen, and work the menus wherever there is none. */
import { clamp } from "../../../core/numbers.ts";
import { notePresence, padOnButtons } from "../attention.ts";
import { createFrames } from "../drawing/frames.ts";
import { wakeSound } from "../sound.ts";
import { notePadUse } from "../wakeLock.ts";
import {
  type Action,
  device,
  gameIsListening,
  isDirection,
  STEPS,
  sendPress,
  sendRelease,
  sendSteering,
} from "./controls.ts";
import { focusFirstControl, focusStage, moveFocus, openDialog } from "./focus.ts";
import { actionsOf, connectedPads, type PadAction } from "./padReading.ts";

const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 90;

/** What is held, with the time left until it repeats. */
const held = new Map<PadAction, number>();
/** What the game heard pressed, and so should hear released. */
const sentToGame = new Set<Action>();
/** By pad: what it held at the last poll. */
let heldByPad: readonly PadAction[][] = [];

export function listenToGamepads(): void {
  const frames = createFrames(poll);
  addEventListener("gamepadconnected", frames.wake);
  addEventListener("pointerdown", () => {
    padOnButtons.value = false;
  });
  frames.wake();
}

function poll(elapsedMs: number): boolean {
  const pads = connectedPads();
  const actionsByPad = pads.map(actionsOf);
  const active = new Set(actionsByPad.flat());

  if (!isOnMenus()) actionsByPad.forEach(steer);
  heldByPad = actionsByPad;

  for (const action of held.keys()) {
    if (!active.has(action)) release(action);
  }
  for (const action of active) {
    const wait = held.get(action);
    if (wait === undefined) press(action, false);
    else if (wait > elapsedMs) held.set(action, wait - elapsedMs);
    else if (action !== "start" && isDirection(action)) press(action, true);
  }
  return pads.length > 0;
}

function isOnMenus(): boolean {
  return !gameIsListening() || openDialog() !== undefined || padOnButtons.value;
}

/** Each pad steers by itself, even while another holds the same direction. */
function steer(actions: readonly PadAction[], pad: number): void {
  for (const action of actions) {
    const isNew = !heldByPad[pad]?.includes(action);
    if (isNew && action !== "start" && isDirection(action)) sendSteering(action, pad);
  }
}

function press(action: PadAction, repeat: boolean): void {
  held.set(action, repeat ? REPEAT_MS : FIRST_REPEAT_MS);
  device.value = "gamepad";
  if (!repeat) {
    notePresence();
    notePadUse();
    wakeSound();
  }

  if (isOnMenus()) {
    workMenus(action);
  } else if (action === "start") {
    padOnButtons.value = true;
    sentToGame.clear();
    focusFirstControl();
  } else if (!repeat || sentToGame.has(action)) {
    sentToGame.add(action);
    focusStage();
    sendPress(action, { repeat, shift: false });
  }
}

function release(action: PadAction): void {
  held.delete(action);
  if (action !== "start" && sentToGame.delete(action)) sendRelease(action);
}

function workMenus(action: PadAction): void {
  const focused = document.activeElement;
  if (action === "start" || action === "secondary") {
    leaveMenus();
  } else if (action === "primary") {
    padOnButtons.value = false;
    if (focused instanceof HTMLElement && focused !== document.body) focused.click();
    else focusFirstControl();
  } else if (isDirection(action)) {
    if (!adjust(focused, STEPS[action].x)) moveFocus(action);
  }
}

function leaveMenus(): void {
  padOnButtons.value = false;
  const dialog = openDialog();
  if (dialog) dialog.close();
  else focusStage();
}

/** Left and right work a slider or a drop-down list. Says false for any other control. */
function adjust(control: Element | null, steps: number): boolean {
  if (steps === 0) return false;
  if (control instanceof HTMLSelectElement) {
    control.selectedIndex = clamp(control.selectedIndex + steps, 0, control.length - 1);
  } else if (control instanceof HTMLInputElement && control.type === "range") {
    control.stepUp(steps);
  } else {
    return false;
  }

  for (const type of ["input", "change"]) control.dispatchEvent(new Event(type, { bubbles: true }));
  return true;
}
