/** A hand turns keys into moves, and shows what is being chosen: a cursor, an aim, a fleet. */
import type { Look } from "../boards/board.ts";
import type { Drawing, KeyHint } from "../screen/page.ts";
import type { Key } from "../screen/scene.ts";

export interface Seating {
  /** By seat. */
  readonly names: readonly string[];
  readonly hasTwoPeople: boolean;
}

export interface Hand<View = unknown> {
  /** Gives a move, if the key completes one. */
  press(key: Key, view: View): string | undefined;
  draw(view: View, look: Look): Drawing;
  /** What has just happened and what is awaited, or how the game ended. */
  status(view: View): string;
  keys(view: View): KeyHint[];

  /** In real time: how long until `step` is due, or `null` in a pause. */
  waitMs?(view: View): number | null;
  step?(view: View): string;
  pause?(): void;

  /** U takes a move back. */
  readonly offersUndo?: boolean;
  /** R starts again at any time, and not only after the end. */
  readonly offersRestart?: boolean;
}

export const ARROWS = "←↑↓→";

export function isConfirmation(key: Key): boolean {
  return key === "enter" || key === "space";
}
