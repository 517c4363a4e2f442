/** The contract that every game fulfils: a pure function of a setup, a seed and a list of moves. */

import type { GameDescription } from "./description.ts";

/** A place in a match, counted from 0. */
export type Seat = number;

export interface Outcome {
  /** Empty for a draw or a solo defeat. */
  readonly winners: readonly Seat[];
  readonly reason: string;
  readonly score?: number;
  /** By seat, in a game that ranks its seats: 1 is first, and seats that tie share a rank. */
  readonly ranks?: readonly number[];
}

/** Draws a number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Gives the text of a move for the seat whose view this is. */
// Typed as a method, so that a game with a view of its own still counts as a plain `Game`.
export type Bot<View> = { decide(view: View): string }["decide"];

/** Makes a bot for one seat of one match. It must cope with joining midway and with undo. */
export type BotFactory<View> = (random: Random) => Bot<View>;

/** What every view holds. A state never has a `seat`: that is how the two are told apart. */
export interface SeatView<Setup = unknown> {
  readonly seat: Seat;
  readonly setup: Setup;
  readonly outcome: Outcome | null;
}

export interface Game<Setup = unknown, State = unknown, Move = unknown, View = unknown> {
  readonly id: string;
  /** Rises when an old recording would play out differently. */
  readonly version: number;
  /** The game as each earlier `version` played it. Old recordings and rooms use these. */
  readonly earlierRules?: readonly GameOf<Setup, View>[];
  /** Which way a score improves; `null` in a game without one. Wins always rank before scores. */
  readonly betterScore: "higher" | "lower" | null;
  readonly bots: Readonly<Record<string, BotFactory<View>>>;
  /** The most moves in a match. Set it where a move is costly: the default is 5 million. */
  readonly maxMoves?: number;
  /** What the arcade's menus, records and arena need to know. A match can be played without it. */
  readonly description?: GameDescription<Setup, View, unknown>;

  /** Fills in defaults; refuses unknown keys and values out of range. */
  parseSetup(input: unknown): Setup;
  seats(setup: Setup): readonly Seat[];
  /** Reads a move in any letter case and with stray spaces. */
  parseMove(text: string): Move;
  /** The one spelling that recordings keep. It never holds `,`, `@` or `*`. */
  formatMove(move: Move): string;

  start(setup: Setup, seed: number): State;
  /** Several seats where they move at the same time, and none when the game is over. */
  toMove(state: State): readonly Seat[];
  /** Returns a new state and leaves the old one as it was. The seat is one of `toMove`. */
  play(state: State, seat: Seat, move: Move): State;
  /** Ends the game from outside its rules, as a resignation does. */
  end(state: State, outcome: Outcome): State;
  /** What giving up does, where the others may play on. Without it, giving up ends the match. */
  resign?(state: State, seat: Seat): State;
  /** All that a screen, a bot or a socket is ever given. Plain JSON data, the caller's to keep. */
  view(state: State, seat: Seat): View;
  /**
   * A state that gives this view, with what the view hides drawn from `seed`. Only the fields of
   * `SeatView` have been checked: it must check the others, and keep no part of the view itself.
   */
  imagine?(view: SeatView<Setup>, seed: number): State;
  outcome(state: State): Outcome | null;
}

/** A game as its users see it, with the state and the parsed move opaque. */
export type GameOf<Setup, View> = Game<Setup, unknown, unknown, View>;

/** A game of the arcade: it has a description, whose options are `Choices`. */
export interface ArcadeGame<Setup = unknown, View = unknown, Choices = object>
  extends GameOf<Setup, View> {
  readonly description: GameDescription<Setup, View, Choices>;
}

export const NOBODY: readonly Seat[] = Object.freeze([]);
export const BOTH_SEATS: readonly Seat[] = Object.freeze([0, 1]);
export const ONLY: Readonly<Record<Seat, readonly Seat[]>> = {
  0: Object.freeze([0]),
  1: Object.freeze([1]),
};

/** In a game of two. */
export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

/** Outcomes are shared by states, views and callers, so nobody may change one. */
export function createOutcome(winners: readonly Seat[], reason: string, score?: number): Outcome {
  const outcome = { winners: Object.freeze([...winners]), reason };
  return Object.freeze(score === undefined ? outcome : { ...outcome, score });
}

/** `ranks` goes by seat. A seat wins if it is alone in first place. */
export function rankedOutcome(ranks: readonly number[], reason: string): Outcome {
  const first = [...ranks.keys()].filter((seat) => ranks[seat] === 1);
  const winners = first.length === 1 ? first : NOBODY;
  return Object.freeze({ ...createOutcome(winners, reason), ranks: Object.freeze([...ranks]) });
}
