/** Who plays in each seat, and how a match's `meta` remembers it. */
import { type Category, conditionsIn } from "./description.ts";
import type { ArcadeGame, GameOf, Seat } from "./game.ts";
import { Match } from "./match.ts";
import type { Meta } from "./recording.ts";

export type Player =
  /** Someone at this device. The first is number 1. */
  | { readonly kind: "person"; readonly number: number }
  /** One of the game's own bots. */
  | { readonly kind: "bot"; readonly name: string }
  /** A bot that somebody wrote, which runs in a sandbox. */
  | { readonly kind: "writtenBot" }
  /** Someone in a room, with a nickname that may be empty. */
  | { readonly kind: "friend"; readonly name: string; readonly hasJoined: boolean };

export const USUAL_OPPONENT = "medium";

/** As much of a match as its recording shows without being played. */
export interface MatchHeader<Setup = unknown> {
  readonly game: GameOf<Setup, unknown>;
  readonly setup: Setup;
  readonly meta: Meta;
}

/** The seat of the player, or of the first of several people. */
export function playerSeatOf({ game, setup, meta }: MatchHeader): Seat {
  return game.seats(setup).find((seat) => seat === meta.seat) ?? 0;
}

export function opponentOf({ game, setup, meta }: MatchHeader): Category["opponent"] {
  if (game.seats(setup).length === 1) return null;
  if (meta.online === true) return "friend";

  const known = ["person", ...Object.keys(game.bots)];
  return known.find((name) => name === meta.opponent) ?? USUAL_OPPONENT;
}

/** Whether `meta` says who played. Where it does not, the functions here assume the usual. */
export function tellsItsPlayers(match: MatchHeader): boolean {
  return match.meta.opponent === opponentOf(match) && match.meta.seat === playerSeatOf(match);
}

export function categoryOf<Setup>(match: MatchHeader<Setup>): Category<Setup> {
  const conditions = conditionsIn(match.game, match.meta);
  return { setup: match.setup, opponent: opponentOf(match), conditions };
}

/** By seat, for a match on this device. */
export function playersOf(match: MatchHeader): Player[] {
  const seats = match.game.seats(match.setup);
  const playerSeat = playerSeatOf(match);
  const opponent = opponentOf(match) ?? "person";

  return seats.map((seat): Player => {
    if (seat !== playerSeat && opponent !== "person") return { kind: "bot", name: opponent };
    const seatsAfterThePlayer = (seat - playerSeat + seats.length) % seats.length;
    return { kind: "person", number: seatsAfterThePlayer + 1 };
  });
}

/** The seats of the people at this device. */
export function peopleAmong(players: readonly Player[]): Seat[] {
  return [...players.keys()].filter((seat) => players[seat].kind === "person");
}

/** False in a room whose other seat is still free. */
export function isEveryoneSeated(players: readonly Player[]): boolean {
  return players.every((player) => player.kind !== "friend" || player.hasJoined);
}

/** Starts the match that a player's choices ask for, with that player in `seat`. */
export function startChosenMatch<Setup, View, Choices extends object>(
  game: ArcadeGame<Setup, View, Choices>,
  chosen: Choices,
  { seed, seat }: { readonly seed: number; readonly seat: Seat },
): Match<Setup, View> {
  const match = new Match(game, game.description.setupFor(chosen), seed);
  const { opponent, starter } = chosen as Meta;
  const seating = match.seats.length > 1 ? { opponent, starter, seat } : {};
  match.meta = { ...conditionsIn(game, chosen), ...seating };
  return match;
}

/**
 * A new, assisted match that starts after some of this one's moves. It keeps the conditions and the
 * opponent. If that is unknown, the player takes the seat to move against the usual bot.
 */
export function branchOff(match: Match, givenMoves: number): Match {
  const branch = match.at(givenMoves);
  const usual = { opponent: USUAL_OPPONENT, seat: branch.toMove[0] };
  const { opponent, seat } = tellsItsPlayers(match) ? match.meta : usual;
  const seating = match.seats.length > 1 ? { opponent, seat } : {};
  branch.meta = { ...conditionsIn(match.game, match.meta), ...seating, assisted: true, givenMoves };
  return branch;
}
