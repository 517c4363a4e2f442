/** What keys and gamepad buttons mean to a game, and which listeners get them. */
import { signal } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { useLatest } from "../useLatest.ts";

export type Direction = "up" | "down" | "left" | "right";

/** `primary` is Space, Enter or A; `secondary` is Escape, Backspace or B; `pause` is P or Y. */
export type Action = Direction | "primary" | "secondary" | "pause";

export interface Controls {
  /** A typed character, offered before its key counts as an action. Return true to take it. */
  onCharacter?(character: string, press: Press): boolean;
  /** Return true to keep the action from controls that began to listen earlier. */
  onPress?(action: Action, press: Press): unknown;
  /**
   * For a game in which several people steer. `person` counts from 0, and is the number of the set
   * of keys or of the gamepad. A held direction does not repeat.
   */
  onSteer?(direction: Direction, person: number): void;
  /** Not called for what was held when play was interrupted: see `useInterruption`. */
  onRelease?(action: Action): void;
}

export interface Press {
  /** True when this is the automatic repeat of a held key or button. */
  readonly repeat: boolean;
  readonly shift: boolean;
}

export const STEPS: Readonly<Record<Direction, { x: number; y: number }>> = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

/** Each direction as the rules write it. */
export const MOVES = { up: "U", down: "D", left: "L", right: "R" } as const;

export function isDirection(action: Action): action is Direction {
  return Object.hasOwn(STEPS, action);
}

export type Device = "keyboard" | "mouse" | "touch" | "gamepad";

/** What the player used last, so that hints and cursors can suit it. */
export const device = signal<Device>(
  matchMedia("(pointer: coarse)").matches ? "touch" : "keyboard",
);

/** Newest first. */
let listeners: readonly { readonly current: Controls }[] = [];

export function useControls(controls: Controls, enabled = true): void {
  const latest = useLatest(controls);
  useLayoutEffect(() => {
    if (!enabled) return;
    listeners = [latest, ...listeners];
    return () => {
      listeners = listeners.filter((listener) => listener !== latest);
    };
  }, [latest, enabled]);
}

export function gameIsListening(): boolean {
  return listeners.length > 0;
}

export function sendCharacter(character: string, press: Press): boolean {
  return listeners.some(({ current }) => current.onCharacter?.(character, press));
}

export function sendPress(action: Action, press: Press): void {
  for (const { current } of listeners) {
    if (current.onPress?.(action, press) === true) return;
  }
}

export function isSteeredByPeople(): boolean {
  return listeners.some(({ current }) => current.onSteer);
}

export function sendSteering(direction: Direction, person: number): void {
  for (const { current } of listeners) current.onSteer?.(direction, person);
}

export function sendRelease(action: Action): void {
  for (const { current } of listeners) current.onRelease?.(action);
}
