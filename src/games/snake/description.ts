import type { GameDescription } from "../../core/description.ts";
import { oneOf } from "../../core/options.ts";
import type { SnakeSetup } from "./board.ts";
import { SETUP_OPTIONS, type SnakeView } from "./rules.ts";
import { NORMAL_SPEED, PACES, SPEEDS, type Speed } from "./speeds.ts";

/** The sides of the square boards that are offered by name. */
export const SIDES = [10, 20, 30] as const;
export const PILOTS = ["easy", "medium", "best"] as const;

/** A snake that follows a tour meets the apple within one lap of the board. */
const LAPS_FOR_AN_APPLE = 10;

export type SnakeChoices = {
  readonly side: (typeof SIDES)[number];
  readonly mode: SnakeSetup["mode"];
  readonly speed: Speed;
  readonly pilot: (typeof PILOTS)[number];
  /** The autopilot's steps a second. */
  readonly pace: (typeof PACES)[number];
  /** Whether arrows are drawn on the screen. */
  readonly pad: boolean;
};

export const description: GameDescription<SnakeSetup, SnakeView, SnakeChoices> = {
  options: {
    side: oneOf(SIDES, 20),
    mode: SETUP_OPTIONS.mode,
    speed: { ...oneOf(SPEEDS, NORMAL_SPEED), kind: "condition" },
    pilot: oneOf(PILOTS, "best"),
    pace: oneOf(PACES),
    pad: { ...oneOf([false, true]), kind: "comfort" },
  },

  setupFor: ({ side, mode }) => ({ width: side, height: side, mode }),

  categoryName: ({ setup, conditions }) =>
    `${setup.mode} ${setup.width}x${setup.height} ${conditions.speed}`,

  fewerMovesBreakTies: true,

  stallLimit: {
    moves: ({ setup }) => LAPS_FOR_AN_APPLE * setup.width * setup.height,
    progress: (view) => view.score,
  },

  // A step is cheap to play, and filling a board takes very many.
  maxLinkMoves: 250_000,
};
