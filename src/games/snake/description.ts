import type { GameDescription } from "../../core/description.ts";
import { oneOf } from "../../core/options.ts";
import type { SnakeSetup } from "./board.ts";
import { SETUP_OPTIONS, type SnakeView } from "./rules.ts";
import { NORMAL_SPEED, PACES, SPEEDS, type Speed } from "./speeds.ts";

/** The sides of the square boards that are offered by name. */
export const SIDES = [10, 20, 30] as const;
/** The boards that fill a phone held upright, by the name that is stored. */
export const TALL_BOARDS = {
  "12x14": { width: 12, height: 14 },
  "12x18": { width: 12, height: 18 },
};
export const BOARDS = [...SIDES, "12x14", "12x18"] as const;
export const PILOTS = ["easy", "medium", "best"] as const;

/** A snake that follows a tour meets the apple within one lap of the board. */
const LAPS_FOR_AN_APPLE = 10;

export type SnakeChoices = {
  /** A square board's side, or the name of a tall one. */
  readonly side: (typeof BOARDS)[number];
  readonly mode: SnakeSetup["mode"];
  readonly apples: Required<SnakeSetup>["apples"];
  readonly speed: Speed;
  readonly pilot: (typeof PILOTS)[number];
  /** The autopilot's steps a second. */
  readonly pace: (typeof PACES)[number];
  /** Whether arrows are drawn on the screen. */
  readonly pad: boolean;
};

export function sizeOf(side: SnakeChoices["side"]): { width: number; height: number } {
  return typeof side === "number" ? { width: side, height: side } : TALL_BOARDS[side];
}

export const description: GameDescription<SnakeSetup, SnakeView, SnakeChoices> = {
  options: {
    side: oneOf(BOARDS, 20),
    mode: SETUP_OPTIONS.mode,
    apples: SETUP_OPTIONS.apples,
    speed: { ...oneOf(SPEEDS, NORMAL_SPEED), kind: "condition" },
    pilot: oneOf(PILOTS, "best"),
    pace: oneOf(PACES),
    pad: { ...oneOf([false, true]), kind: "comfort" },
  },

  setupFor: ({ side, mode, apples }) => ({ ...sizeOf(side), mode, apples }),

  categoryName: ({ setup, conditions }) => {
    const name = `${setup.mode} ${setup.width}x${setup.height} ${conditions.speed}`;
    return setup.apples ? `${name} ${setup.apples} apples` : name;
  },

  fewerMovesBreakTies: true,

  stallLimit: {
    moves: ({ setup }) => LAPS_FOR_AN_APPLE * setup.width * setup.height,
    progress: (view) => view.score,
  },

  // A step is cheap to play, and filling a board takes very many.
  maxLinkMoves: 250_000,
};
