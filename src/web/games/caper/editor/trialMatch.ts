/** A match that is not saved while in progress, so that it can never take the place of a saved one. */
import { type Signal, signal } from "@preact/signals";
import type { Match } from "../../../../core/match.ts";
import type { Flight } from "../../../../games/caper/flight.ts";
import type { CaperSetup, CaperView } from "../../../../games/caper/rules.ts";

export class TrialMatch {
  /** Of each leap since the start. */
  flights: readonly Flight[] = [];
  #match: Match<CaperSetup, CaperView>;
  readonly #view: Signal<CaperView>;

  constructor(match: Match<CaperSetup, CaperView>) {
    this.#match = match;
    this.#view = signal(this.#match.view(0));
  }

  get match(): Match<CaperSetup, CaperView> {
    return this.#match;
  }

  view(): CaperView {
    return this.#view.value;
  }

  play(move: string): void {
    this.#match.play(move, 0);
    this.#view.value = this.#match.view(0);
    this.flights = [...this.flights, this.view().flight];
  }

  restart(): void {
    this.#match = this.#match.at(0);
    this.#view.value = this.#match.view(0);
    this.flights = [];
  }
}
