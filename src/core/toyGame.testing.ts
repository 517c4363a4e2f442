import { createOutcome } from "./game.ts";

/** Three seats take turns to add 1 or 2, and whoever reaches the goal wins. */
export function countingGame({ version = 1, goal = 10 } = {}) {
  return {
    id: "counting",
    version,
    betterScore: null,
    bots: { random: (random) => () => (random() < 0.5 ? "1" : "2") },
    parseSetup: () => ({}),
    seats: () => [0, 1, 2],
    parseMove: Number,
    formatMove: String,
    start: () => ({ total: 0, turn: 0, outcome: null }),
    toMove: (state) => (state.outcome ? [] : [state.turn]),
    play: ({ total }, seat, step) => ({
      total: total + step,
      turn: (seat + 1) % 3,
      outcome: total + step >= goal ? createOutcome([seat], "goal") : null,
    }),
    end: (state, outcome) => ({ ...state, outcome }),
    view: (state, seat) => ({ ...state, seat, setup: {} }),
    outcome: (state) => state.outcome,
  };
}
