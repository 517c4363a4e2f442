/** A set goes to the first snake that wins three rounds. Each match is one round. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../../kit/storage.ts";
import type { Session } from "../../play/session.ts";

export const WINS_NEEDED = 3;

/** Its winner, counted from the player's seat, which in the lab changes. `null` is a draw. */
type Round = number | null;

const roundsSchema = v.array(v.nullable(v.number()));
/** By category: the rounds of its latest set. */
const storedSets = stored("snake-battle:sets", v.record(v.string(), roundsSchema), {});

function isDecided(rounds: readonly Round[]): boolean {
  const last = rounds.at(-1) ?? null;
  return last !== null && rounds.filter((winner) => winner === last).length >= WINS_NEEDED;
}

/** The set that a session's match belongs to. */
export class MatchSet {
  readonly #session: Session;
  /** Matches that are not filed are not stored here either. */
  readonly #unfiled = signal<Round[]>([]);

  constructor(session: Session) {
    this.#session = session;
    session.onFinish = ({ outcome }) => this.#count(outcome?.winners[0]);
  }

  /** False for a match that was taken up from a replay. */
  get countsThisRound(): boolean {
    return !this.#session.match.meta.assisted;
  }

  /** By seat. */
  get wins(): number[] {
    const rounds = this.#rounds;
    return this.#session.match.seats.map(
      (seat) => rounds.filter((winner) => winner === this.#fromThePlayer(seat)).length,
    );
  }

  /** From 1. */
  get roundNumber(): number {
    return this.#rounds.length + (this.#isRoundCounted ? 0 : 1);
  }

  get isDecided(): boolean {
    return isDecided(this.#rounds);
  }

  clear(): void {
    this.#update(() => []);
  }

  #count(winner: number | undefined): void {
    if (!this.countsThisRound) return;
    const round = winner === undefined ? null : this.#fromThePlayer(winner);
    this.#update((rounds) => (isDecided(rounds) ? [round] : [...rounds, round]));
  }

  get #isRoundCounted(): boolean {
    return this.#session.match.outcome !== null && this.countsThisRound;
  }

  /** A set that is decided stays only as long as its last round is on the screen. */
  get #rounds(): readonly Round[] {
    const { plan, category } = this.#session;
    const rounds = plan.isUnfiled ? this.#unfiled.value : (storedSets.value[category] ?? []);
    return isDecided(rounds) && !this.#isRoundCounted ? [] : rounds;
  }

  #update(change: (rounds: Round[]) => Round[]): void {
    const { plan, category } = this.#session;
    if (plan.isUnfiled) this.#unfiled.value = change(this.#unfiled.value);
    else storedSets.update((all) => ({ ...all, [category]: change(all[category] ?? []) }));
  }

  #fromThePlayer(seat: number): number {
    const { ownSeat, players } = this.#session;
    return (seat - ownSeat + players.length) % players.length;
  }
}
