/**
 * What a gamepad's buttons and sticks say. The browser numbers them in a known way only where
 * `mapping` is "standard". For any other pad, only what most pads have in common is read.
 */
import type { Action, Direction } from "./controls.ts";

export type PadAction = Action | "start";

/** By the number of the button. */
type Buttons = Readonly<Record<number, PadAction | undefined>>;

const COMMON_BUTTONS: Buttons = { 0: "primary", 1: "secondary", 3: "pause", 9: "start" };
const D_PAD: Buttons = { 12: "up", 13: "down", 14: "left", 15: "right" };

const STICK_THRESHOLD = 0.55;

/** Pads whose first two axes have been at rest. A pedal's or a throttle's never is. */
const seenAtRest = new Set<string>();

export function connectedPads(): Gamepad[] {
  // Some browsers leave the API out on plain http.
  return [...(navigator.getGamepads?.() ?? [])].filter((pad) => pad !== null);
}

export function isStandard(pad: Gamepad): boolean {
  return pad.mapping === "standard";
}

export function actionsOf(pad: Gamepad): PadAction[] {
  const buttons = isStandard(pad) ? { ...COMMON_BUTTONS, ...D_PAD } : COMMON_BUTTONS;
  const actions = pad.buttons.flatMap(({ pressed }, number) => (pressed && buttons[number]) || []);

  const direction = stickDirection(pad);
  const name = `${pad.index} ${pad.id}`;
  if (!direction) seenAtRest.add(name);
  else if (isStandard(pad) || seenAtRest.has(name)) actions.push(direction);
  return actions;
}

function stickDirection({ axes: [x = 0, y = 0] }: Gamepad): Direction | null {
  if (Math.max(Math.abs(x), Math.abs(y)) < STICK_THRESHOLD) return null;
  if (Math.abs(x) > Math.abs(y)) return x < 0 ? "left" : "right";
  return y < 0 ? "up" : "down";
}
