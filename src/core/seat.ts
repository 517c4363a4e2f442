/**
 * A seat is all that a play screen gets. The others may be people at this device, bots, or a
 * friend on a server: the screen is the same.
 */
import type { Seat } from "./game.ts";
import type { Match } from "./match.ts";
import { RESIGN } from "./notation.ts";
import { type Player, peopleAmong, playerSeatOf, playersOf } from "./players.ts";

export interface GameSeat<Setup = unknown, View = unknown> {
  /** The seat of the player, or of the first of several people at this device. */
  readonly ownSeat: Seat;
  /** By seat. */
  readonly players: readonly Player[];
  /** The seats of the people at this device who may move now. */
  readonly peopleToMove: readonly Seat[];
  /** The match once it is over, when it has no secrets left. */
  readonly finishedMatch: Match<Setup, View> | null;

  /** The same object until the match changes. `seat` is that of a person at this device. */
  view(seat?: Seat): View;
  /** Throws a `GameError`, and changes nothing, if the rules refuse the move. */
  play(move: string, seat?: Seat): void;

  /** Each is `null` where it is not offered, or there is nowhere to go. */
  readonly undo: (() => void) | null;
  readonly redo: (() => void) | null;
}

/** The seat of a match that is played on this device, in the page or in a terminal. */
export class LocalSeat<Setup = unknown, View = unknown> implements GameSeat<Setup, View> {
  readonly #seatPlayers: (match: Match) => readonly Player[];
  readonly #views = new Map<Seat, View>();
  #match: Match<Setup, View>;
  #furthest: Match<Setup, View> | null = null;

  constructor(
    match: Match<Setup, View>,
    seatPlayers: (match: Match) => readonly Player[] = playersOf,
  ) {
    this.#match = match;
    this.#seatPlayers = seatPlayers;
  }

  /** For reading. Undo and redo put another object in its place. */
  get match(): Match<Setup, View> {
    return this.#match;
  }

  get ownSeat(): Seat {
    return playerSeatOf(this.match);
  }

  get players(): readonly Player[] {
    return this.#seatPlayers(this.match);
  }

  get peopleToMove(): readonly Seat[] {
    return this.#peopleToMoveIn(this.match);
  }

  /** Where several seats may move, bots wait for the people. */
  get botToMove(): Seat | undefined {
    return this.peopleToMove.length > 0 ? undefined : this.match.toMove[0];
  }

  get finishedMatch(): Match<Setup, View> | null {
    return this.match.outcome ? this.match : null;
  }

  /** Whether a person has made a move. A bot's opening and moves given by a replay do not count. */
  get hasBegun(): boolean {
    return (this.#latestMoveByAPerson() ?? -1) >= Number(this.match.meta.givenMoves ?? 0);
  }

  view(seat: Seat = this.ownSeat): View {
    const { match } = this;
    const view = this.#views.get(seat) ?? match.view(seat);
    this.#views.set(seat, view);
    return view;
  }

  play(move: string, seat: Seat = this.ownSeat): void {
    const { match } = this;
    match.play(move, seat);

    const last = match.moves.length - 1;
    const followsRedoLine = move !== RESIGN && this.#furthest?.moves[last] === match.moves[last];
    this.show(match, followsRedoLine ? this.#furthest : null);
  }

  /** Goes back to before a person's latest move, past the bots' replies. */
  get undo(): (() => void) | null {
    const count = this.offersUndo ? this.#latestMoveByAPerson() : undefined;
    return count === undefined ? null : () => this.goTo(count);
  }

  /** Goes forward to a person's next turn. */
  get redo(): (() => void) | null {
    const now = this.match.moves.length;
    const furthest = this.#furthest;
    if (!furthest) return null;

    return () => {
      let count = now + 1;
      const end = furthest.moves.length;
      while (count < end && this.#peopleToMoveIn(furthest.at(count)).length === 0) count++;
      this.goTo(count);
    };
  }

  /** Goes to the position after `count` moves, from which the rest can be redone. */
  goTo(count: number): void {
    const furthest = this.#furthest ?? this.match;
    const match = furthest.at(count);
    // An ending that is redone keeps the meta that it was filed with.
    if (!match.outcome) match.meta.assisted = true;
    if (count < Number(match.meta.givenMoves)) match.meta.givenMoves = count;
    this.show(match, furthest);
  }

  protected get offersUndo(): boolean {
    return this.match.game.description?.offersUndo === true;
  }

  /** The furthest that this match has gone, while there is something to redo. */
  protected get furthest(): Match<Setup, View> | null {
    return this.#furthest;
  }

  /** Every change passes through here. */
  protected show(match: Match<Setup, View>, furthest: Match<Setup, View> | null = null): void {
    this.#match = match;
    this.#furthest = furthest && furthest.moves.length > match.moves.length ? furthest : null;
    this.#views.clear();
  }

  #peopleToMoveIn(match: Match<Setup, View>): Seat[] {
    const people = peopleAmong(this.players);
    return match.toMove.filter((seat) => people.includes(seat));
  }

  /** Its index among the moves. */
  #latestMoveByAPerson(): number | undefined {
    const { match } = this;
    const people = peopleAmong(this.players);
    for (let index = match.moves.length - 1; index >= 0; index--) {
      if (people.includes(match.moverOf(index))) return index;
    }
    return undefined;
  }
}
