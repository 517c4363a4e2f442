import type { VNode } from "preact";
import type { GridShape } from "../../../core/grid.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { inLanguage } from "../settings.ts";
import { centreOf } from "./layout.ts";
import "./board.css";

interface SignProps {
  readonly setup: GridShape;
  /** The cell of the player's head. */
  readonly head: number;
  readonly driver: { readonly phase: string; readonly count: number };
}

/** Shows a pause or the countdown, in the half of the board that the head is not in. */
export function Sign({ setup, head, driver }: SignProps): VNode | null {
  if (driver.phase !== "paused" && driver.phase !== "counting") return null;
  const text = driver.phase === "paused" ? inLanguage(frameMessages).paused : driver.count;
  const headIsHigh = centreOf(setup, head).y < setup.height / 2;
  return (
    <p key={text} class="garden-sign card" data-low={headIsHigh}>
      {text}
    </p>
  );
}
