/** A set goes to the first snake that wins three rounds. Each match is one round. */
import { signal } from "@preact/signals";
import * as v from "valibot";
import { stored } from "../../kit/storage.ts";
import type { Session } from "../../play/session.ts";

export const WINS_NEEDED = 3;

const roundSchema = v.object({
  /** Tells rounds apart, so that one which ends in two tabs counts once. */
  seed: v.number(),
  /** Counted from the player's seat, which in the lab changes each round. `null` is a draw. */
  winner: v.nullable(v.number()),
});

type Round = v.InferOutput<typeof roundSchema>;

/** By category: the rounds of its latest set. */
const storedSets = stored("snake-battle:sets", v.record(v.string(), v.array(roundSchema)), {});

function isDecided(rounds: readonly Round[]): boolean {
  const last = rounds.at(-1)?.winner ?? null;
  return last !== null && rounds.filter(({ winner }) => winner === last).length >= WINS_NEEDED;
}

/** The set that a session's match belongs to. */
export class MatchSet {
  readonly #session: Session;
  /** Matches that are not filed are not stored here either. */
  readonly #unfiled = signal<Round[]>([]);

  constructor(session: Session) {
    this.#session = session;
  }

  /** False for a match that was taken up from a replay. */
  get countsThisRound(): boolean {
    return !this.#session.match.meta.assisted;
  }

  /** By seat. */
  get wins(): number[] {
    const rounds = this.#rounds;
    return this.#session.match.seats.map(
      (seat) => rounds.filter(({ winner }) => winner === this.#fromThePlayer(seat)).length,
    );
  }

  /** From 1. */
  get roundNumber(): number {
    return this.#rounds.filter(({ seed }) => seed !== this.#session.match.seed).length + 1;
  }

  get isDecided(): boolean {
    return isDecided(this.#rounds);
  }

  /** Counts the match if it has ended. Doing so again changes nothing. */
  count(): void {
    const { outcome, seed } = this.#session.match;
    if (!outcome || !this.countsThisRound) return;

    const [seat] = outcome.winners;
    const round = { seed, winner: seat === undefined ? null : this.#fromThePlayer(seat) };
    this.#update((rounds) => {
      if (rounds.some((earlier) => earlier.seed === seed)) return rounds;
      return isDecided(rounds) ? [round] : [...rounds, round];
    });
  }

  clear(): void {
    this.#update(() => []);
  }

  /** A set that is decided stays only as long as its last round is on the screen. */
  get #rounds(): readonly Round[] {
    const { plan, category, match } = this.#session;
    const rounds = plan.isUnfiled ? this.#unfiled.value : (storedSets.value[category] ?? []);
    const isOnScreen = match.outcome !== null && rounds.at(-1)?.seed === match.seed;
    return isDecided(rounds) && !isOnScreen ? [] : rounds;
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
