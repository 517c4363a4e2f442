/** The match on a screen: it redraws who reads it, saves itself, and files its result. */
import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import type { GameOf, Seat } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { removeEntry, writeEntry } from "../kit/storage.ts";
import { fileMatch } from "./history/history.ts";
import { setsRecords } from "./history/summary.ts";
import { readMatch } from "./readMatch.ts";
import { type Comparison, recordFinish, type Standing, standingIn } from "./records.ts";
import { savedMatchKey } from "./savedMatch.ts";

/** A fast game saves this often, and always when the page is hidden or left. */
const SAVE_GAP_MS = 1000;

export interface SessionPlan<Setup, View> {
  readonly game: GameOf<Setup, View>;
  /** Where the match in progress is kept. It defaults to the game's id. */
  readonly slot?: string;
  /** Starts the next match. What the screen must remember about it goes in `match.meta`. */
  newMatch(previous?: Match<Setup, View>): Match<Setup, View>;
  /** Whether a saved match is the one that this screen is to go on with. By default it is. */
  resumes?(saved: Match<Setup, View>): boolean;
  /** Names the record that a match competes for. It is stored, so it must never be reworded. */
  category(match: Match<Setup, View>): string;
  /** The seat whose wins are tallied. It defaults to 0. */
  playerSeat?(match: Match<Setup, View>): Seat;
}

export class Session<Setup, View> {
  readonly #plan: SessionPlan<Setup, View>;
  readonly #key: string;
  readonly #revision = signal(0);
  readonly #views = new Map<Seat, View>();
  #match: Match<Setup, View>;
  #comparison: Comparison | null = null;
  #unsaved = false;
  #saveTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(plan: SessionPlan<Setup, View>) {
    this.#plan = plan;
    this.#key = savedMatchKey(plan.slot ?? plan.game.id);

    const saved = readMatch(this.#key, plan.game);
    this.#match = saved && plan.resumes?.(saved) !== false ? saved : plan.newMatch();
    // A match that was passed over must not come back, and a challenge must not lose its seed.
    this.#unsaved = saved !== this.#match && (saved !== undefined || !setsRecords(this.#match));
  }

  /** Rises with every change. A component that reads anything of the session is redrawn then. */
  get revision(): number {
    return this.#revision.value;
  }

  /** For reading. Change it through the session, which a restart gives a new one. */
  get match(): Match<Setup, View> {
    this.#revision.value;
    return this.#match;
  }

  /** The record and tally of this match's category. */
  get standing(): Standing {
    return standingIn(this.#plan.game.id, this.#plan.category(this.match));
  }

  /** How the match compares with the record, once it has ended. */
  get comparison(): Comparison | null {
    return this.match.outcome ? this.#comparison : null;
  }

  /** The same object until the match changes, so that views can be compared by identity. */
  view(seat: Seat): View {
    const { match } = this;
    const view = this.#views.get(seat) ?? match.view(seat);
    this.#views.set(seat, view);
    return view;
  }

  /** Throws a `GameError`, and changes nothing, if the move is refused. */
  play(move: string, seat: Seat): void {
    const match = this.#match;
    match.play(move, seat);

    if (match.outcome) {
      const category = this.#plan.category(match);
      const playerSeat = this.#plan.playerSeat?.(match) ?? 0;
      this.#comparison = recordFinish(this.#plan.game, {
        category,
        outcome: match.outcome,
        seat: playerSeat,
        assisted: !setsRecords(match),
      });
      void fileMatch(match, category, playerSeat);
    }
    this.#changed();
  }

  /** The player had help, so this match sets no record. */
  markAssisted(): void {
    this.#match.meta.assisted = true;
    this.#unsaved = true;
    this.save();
  }

  restart(match: Match<Setup, View> = this.#plan.newMatch(this.#match)): void {
    this.#match = match;
    this.#changed();
  }

  save(): void {
    if (!this.#unsaved) return;
    this.#unsaved = false;

    const match = this.#match;
    const isUntouched = match.moves.length === 0 && setsRecords(match);
    if (match.outcome || isUntouched) removeEntry(this.#key);
    else writeEntry(this.#key, match.save());
  }

  #changed(): void {
    this.#views.clear();
    this.#unsaved = true;
    if (this.#saveTimer === undefined || this.#match.outcome) this.#saveAndWait();
    this.#revision.value = this.#revision.peek() + 1;
  }

  #saveAndWait(): void {
    this.save();
    clearTimeout(this.#saveTimer);
    this.#saveTimer = setTimeout(() => {
      this.#saveTimer = undefined;
      if (this.#unsaved) this.#saveAndWait();
    }, SAVE_GAP_MS);
  }
}

/** Takes up the saved match if there is one, and else starts a new one. */
export function useSession<Setup, View>(plan: SessionPlan<Setup, View>): Session<Setup, View> {
  const [session] = useState(() => new Session(plan));

  useLayoutEffect(() => {
    const save = (): void => session.save();
    addEventListener("pagehide", save);
    document.addEventListener("visibilitychange", save);
    return () => {
      removeEventListener("pagehide", save);
      document.removeEventListener("visibilitychange", save);
      save();
    };
  }, [session]);

  return session;
}
