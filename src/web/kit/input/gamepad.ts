/** Gamepads play the game on the screen, and work the menus wherever there is none. */
import { clamp } from "../../../core/numbers.ts";
import { notePresence, padOnButtons } from "../attention.ts";
import { createFrames } from "../drawing/frames.ts";
import { wakeSound } from "../sound.ts";
import {
  type Action,
  device,
  gameIsListening,
  isDirection,
  STEPS,
  sendPress,
  sendRelease,
} from "./controls.ts";
import { focusFirstControl, focusStage, moveFocus, openDialog } from "./focus.ts";

type PadAction = Action | "start";

/** Numbers of the standard mapping. */
const BUTTONS: ReadonlyMap<number, PadAction> = new Map([
  [0, "primary"],
  [1, "secondary"],
  [3, "pause"],
  [9, "start"],
  [12, "up"],
  [13, "down"],
  [14, "left"],
  [15, "right"],
]);

const STICK_THRESHOLD = 0.55;
const FIRST_REPEAT_MS = 320;
const REPEAT_MS = 90;

/** What is held, with the time left until it repeats. */
const held = new Map<PadAction, number>();
/** What the game heard pressed, and so should hear released. */
const sentToGame = new Set<Action>();

export function listenToGamepads(): void {
  const frames = createFrames(poll);
  addEventListener("gamepadconnected", frames.wake);
  addEventListener("pointerdown", () => {
    padOnButtons.value = false;
  });
  frames.wake();
}

function poll(elapsedMs: number): boolean {
  // Some browsers leave the API out on plain http.
  const pads = [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
  const active = new Set(pads.flatMap(actionsOf));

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

function actionsOf(pad: Gamepad): PadAction[] {
  const actions = [...BUTTONS]
    .filter(([button]) => pad.buttons[button]?.pressed)
    .map(([, action]) => action);

  const [x = 0, y = 0] = pad.axes;
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return actions;
  if (Math.abs(x) > Math.abs(y)) return [...actions, x < 0 ? "left" : "right"];
  return [...actions, y < 0 ? "up" : "down"];
}

function press(action: PadAction, repeat: boolean): void {
  held.set(action, repeat ? REPEAT_MS : FIRST_REPEAT_MS);
  device.value = "gamepad";
  if (!repeat) {
    notePresence();
    wakeSound();
  }

  if (!gameIsListening() || openDialog() || padOnButtons.value) {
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
