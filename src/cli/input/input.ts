/** An input turns keys into moves, and shows what is being chosen, such as a cursor or an aim. */
import type { Player } from "../../core/players.ts";
import type { DrawOptions } from "../games/terminalGame.ts";
import type { Drawing, KeyHint } from "../screen/page.ts";
import type { Key } from "../screen/screen.ts";

export interface Seating {
  /** By seat. */
  readonly names: readonly string[];
  readonly players: readonly Player[];
}

export interface Input<View = unknown> {
  /** Gives a move, if the key completes one. */
  press(key: Key, view: View): string | undefined;
  draw(view: View, options: DrawOptions): Drawing;
  /** What has just happened and what is awaited, or how the game ended. */
  status(view: View): string;
  keys(view: View): KeyHint[];

  /** In real time: how long until `step` is due, or `null` in a pause. */
  waitMs?(view: View): number | null;
  /** In real time: the move of this view's seat. It is asked for each person in turn. */
  step?(view: View): string;
  pause?(): void;

  /** R starts again at any time, and not only after the end. */
  readonly offersRestart?: boolean;
}

export const ARROWS = "←↑↓→";

const NUMBER_PAD: Readonly<Record<Key, Key | undefined>> = {
  8: "up",
  2: "down",
  4: "left",
  6: "right",
};

/** With Num Lock on, the number pad's arrows arrive as digits. For games that use no digits. */
export function withNumberPad(key: Key): Key {
  return NUMBER_PAD[key] ?? key;
}

export function isConfirmation(key: Key): boolean {
  return key === "enter" || key === "space";
}
