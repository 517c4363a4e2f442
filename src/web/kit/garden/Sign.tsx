import type { VNode } from "preact";
import type { GridShape } from "../../../core/grid.ts";
import { centreOf } from "./layout.ts";
import "./board.css";

interface SignProps {
  readonly setup: GridShape;
  /** The cell of the player's head. */
  readonly head: number;
  readonly text: string;
}

/** Keeps to the half of the board that the head is not in, so that the way ahead stays in sight. */
export function Sign({ setup, head, text }: SignProps): VNode {
  const headIsHigh = centreOf(setup, head).y < setup.height / 2;
  return (
    <p class="snake-sign card" data-low={headIsHigh}>
      {text}
    </p>
  );
}
