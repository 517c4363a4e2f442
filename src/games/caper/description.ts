import type { GameDescription } from "../../core/description.ts";
import { oneOf } from "../../core/options.ts";
import type { CaperSetup, CaperView } from "./rules.ts";

const LEAPS_FOR_A_LEVEL = 500;

export type CaperChoices = {
  /** `steps` sets the power with up and down, for players who cannot time a press. */
  readonly power: "hold" | "steps";
};

/** The level is chosen from a list, not under Options, and each level is its own category. */
export const description: GameDescription<CaperSetup, CaperView, CaperChoices> = {
  options: {
    power: { ...oneOf(["hold", "steps"]), kind: "comfort" },
  },
  setupFor: () => ({}),
  stallLimit: { moves: () => LEAPS_FOR_A_LEVEL, progress: () => 0 },
};
