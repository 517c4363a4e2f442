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
  /** A bot that somebody wrote, which runs in a sandbox. Without a name it is the player's own. */
  | { readonly kind: "writtenBot"; readonly name?: string }
  /** Someone in a room, with a nickname that may be empty. */
  | { readonly kind: "friend"; readonly name: string; readonly hasJoined: boolean };

export const USUAL_OPPONENT = "medium";

/** As much of a match as its recording shows without being played. */
export interface MatchHeader<Setup = unknown> {
  readonly game: GameOf<Setup, unknown>;
  readonly setup: Setup;
  readonly meta: Meta;
}

/** `"person"` or the name of a bot, by seat, if `meta` names each seat by itself. */
function seatingOf({ game, setup, meta: { seating } }: MatchHeader): readonly string[] | undefined {
  const isWhole = Array.isArray(seating) && seating.length === game.seats(setup).length;
  return isWhole && seating.every((name) => isOccupant(game, name)) ? seating : undefined;
}

function isOccupant({ bots }: MatchHeader["game"], name: unknown): name is string {
  return name === "person" || Object.keys(bots).some((bot) => bot === name);
}

/** The seat of the player, or of the first of several people. */
export function playerSeatOf(match: MatchHeader): Seat {
  const { game, setup, meta } = match;
  const named = seatingOf(match)?.indexOf("person") ?? meta.seat;
  return game.seats(setup).find((seat) => seat === named) ?? 0;
}

/** Of several opponents, it is a person if there is one, and else the first bot. */
export function opponentOf(match: MatchHeader): Category["opponent"] {
  const { game, setup, meta } = match;
  if (game.seats(setup).length === 1) return null;
  if (meta.online === true) return "friend";

  const others = seatingOf(match)?.filter((_, seat) => seat !== playerSeatOf(match));
  if (others) return others.includes("person") ? "person" : others[0];
  return isOccupant(game, meta.opponent) ? meta.opponent : USUAL_OPPONENT;
}

/** Whether `meta` says who played. Where it does not, the functions here assume the usual. */
export function tellsItsPlayers(match: MatchHeader): boolean {
  if (seatingOf(match)) return true;
  return match.meta.opponent === opponentOf(match) && match.meta.seat === playerSeatOf(match);
}

export function categoryOf<Setup>(match: MatchHeader<Setup>): Category<Setup> {
  const conditions = conditionsIn(match.game, match.meta);
  return { setup: match.setup, opponent: opponentOf(match), seating: seatingOf(match), conditions };
}

/** By seat, for a match on this device. People are numbered from the player's seat on. */
export function playersOf(match: MatchHeader): Player[] {
  const seats = match.game.seats(match.setup);
  const playerSeat = playerSeatOf(match);
  const opponent = opponentOf(match) ?? "person";
  const seating =
    seatingOf(match) ?? seats.map((seat) => (seat === playerSeat ? "person" : opponent));

  const fromThePlayerOn = [...seats.slice(playerSeat), ...seats.slice(0, playerSeat)];
  const people = fromThePlayerOn.filter((seat) => seating[seat] === "person");
  return seating.map((name, seat) =>
    name === "person"
      ? { kind: "person", number: people.indexOf(seat) + 1 }
      : { kind: "bot", name },
  );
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
  const seating = game.description.seatingFor?.(chosen);
  const players = seating ? { seating } : { opponent, starter, seat };
  match.meta = { ...conditionsIn(game, chosen), ...(match.seats.length > 1 && players) };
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
  const seating = seatingOf(match);
  const known = seating?.includes("person") ? { seating } : { opponent, seat };
  const players = match.seats.length > 1 && known;
  branch.meta = { ...conditionsIn(match.game, match.meta), ...players, assisted: true, givenMoves };
  return branch;
}
