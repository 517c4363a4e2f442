import { createOutcome, rankedOutcome } from "./game.ts";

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

/** Four seats bid at the same time, for three rounds, and rank by their totals. After a resignation the others play on. */
export function biddingGame() {
  const seats = [0, 1, 2, 3];
  const playing = (state) => seats.filter((seat) => state.totals[seat] >= 0);
  const toMove = (state) =>
    state.outcome ? [] : playing(state).filter((seat) => state.bids[seat] === null);
  const noBids = seats.map(() => null);

  function settle(state) {
    const isDecided = playing(state).length === 1;
    if (toMove(state).length > 0 && !isDecided) return state;

    const totals = state.totals.map((total, seat) => total + (state.bids[seat] ?? 0));
    const ranks = totals.map((total) => 1 + totals.filter((other) => other > total).length);
    const outcome = isDecided || state.round === 3 ? rankedOutcome(ranks, "bids") : null;
    return { round: state.round + 1, totals, bids: noBids, outcome };
  }

  return {
    ...countingGame(),
    id: "bidding",
    seats: () => [...seats],
    start: () => ({ round: 1, totals: [0, 0, 0, 0], bids: noBids, outcome: null }),
    toMove,
    play: (state, seat, bid) => settle({ ...state, bids: state.bids.with(seat, bid) }),
    // A negative total marks a seat that is out. The earlier it left, the lower it ranks.
    resign: (state, seat) =>
      settle({
        ...state,
        totals: state.totals.with(seat, -playing(state).length),
        bids: state.bids.with(seat, null),
      }),
    view: ({ round, totals, outcome }, seat) => ({
      round,
      totals: [...totals],
      outcome,
      seat,
      setup: {},
    }),
  };
}
