import type { GameDescription } from "../../core/description.ts";
import { oneOf } from "../../core/options.ts";
import type { TictactoeSetup } from "./grid.ts";
import { SETUP_OPTIONS, type TictactoeView } from "./rules.ts";

/** The boards that are offered by name. */
export const PRESETS = {
  classic: { width: 3, height: 3, line: 3 },
  four: { width: 5, height: 5, line: 4 },
  five: { width: 15, height: 15, line: 5 },
};

export type TictactoeChoices = {
  readonly board: keyof typeof PRESETS | "custom";
  readonly width: number;
  readonly height: number;
  readonly line: number;
  readonly opponent: "easy" | "medium" | "hard" | "expert" | "best" | "person";
  readonly starter: "alternate" | "player" | "opponent";
  readonly coach: boolean;
};

const CUSTOM_BOARD = {
  fallback: 4,
  isShown: ({ board }: TictactoeChoices): boolean => board === "custom",
};

function longestLine({ width, height }: TictactoeChoices): number {
  return Math.max(width, height);
}

export const description: GameDescription<TictactoeSetup, TictactoeView, TictactoeChoices> = {
  options: {
    board: oneOf(["classic", "four", "five", "custom"]),
    width: { ...SETUP_OPTIONS.width, ...CUSTOM_BOARD },
    height: { ...SETUP_OPTIONS.height, ...CUSTOM_BOARD },
    line: { ...SETUP_OPTIONS.line, ...CUSTOM_BOARD, maxFor: longestLine },
    opponent: oneOf(["easy", "medium", "hard", "expert", "best", "person"], "medium"),
    starter: oneOf(["alternate", "player", "opponent"]),
    coach: oneOf([false, true]),
  },

  setupFor(chosen) {
    const { board, width, height, line } = chosen;
    if (board !== "custom") return PRESETS[board];
    return { width, height, line: Math.min(line, longestLine(chosen)) };
  },

  categoryName: ({ setup, opponent }) => `${setup.width}x${setup.height}/${setup.line}/${opponent}`,
  onlineSetup: {},
  offersUndo: true,
};
