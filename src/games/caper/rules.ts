/**
 * Caper. The Traço cannot walk: each move is one leap, played out to a rest, a win or a death.
 * Leaving the sheet by the top, left or right wins. Leaving by the bottom loses, and so does
 * touching a bomb. The score is the leaps used.
 */
import {
  createOutcome,
  NOBODY,
  ONLY,
  type Outcome,
  type Seat,
  type SeatView,
} from "../../core/game.ts";
import { type Options, readSetup } from "../../core/options.ts";
import { rememberingLast } from "../../core/remember.ts";
import { type Arrival, firstFall, leapFrom } from "./flight.ts";
import { formatMap, parseMap } from "./map.ts";
import type { Leap } from "./notation.ts";
import { REFERENCE_MAP } from "./referenceMap.ts";

export interface CaperSetup {
  /** The level's text, so that a recording holds its level. */
  readonly map: string;
}

export interface CaperState extends Arrival {
  readonly setup: CaperSetup;
  readonly leaps: number;
  readonly outcome: Outcome | null;
}

export interface CaperView extends SeatView<CaperSetup>, Arrival {
  readonly leaps: number;
}

const OPTIONS: Options<CaperSetup> = {
  map: {
    fallback: REFERENCE_MAP,
    accepts: (map) => typeof map === "string",
    allowed: '"18 2 1 1 …" (.map)',
  },
};

const tidyMap = rememberingLast(
  (map: string) => map,
  (map) => formatMap(parseMap(map)),
);

/** A level always gets the same text, however its file was saved, so that records can be kept by setup. */
export function parseSetup(input: unknown): CaperSetup {
  const { map } = readSetup(OPTIONS, input);
  return Object.freeze({ map: tidyMap(map) });
}

export function start(setup: CaperSetup): CaperState {
  return arrive(setup, firstFall(parseMap(setup.map)), 0);
}

export function toMove(state: CaperState): readonly Seat[] {
  return state.outcome ? NOBODY : ONLY[0];
}

export function play(state: CaperState, _seat: Seat, leap: Leap): CaperState {
  return arrive(state.setup, leapFrom(state, leap), state.leaps + 1);
}

function arrive(setup: CaperSetup, arrival: Arrival, leaps: number): CaperState {
  const { ending } = arrival.flight;
  const winners = ending === "escaped" ? ONLY[0] : NOBODY;
  const outcome = ending === "rested" ? null : createOutcome(winners, ending, leaps);
  return { ...arrival, setup, leaps, outcome };
}

export function view(state: CaperState, seat: Seat): CaperView {
  const { setup, outcome, leaps, blocks, place, flight } = state;
  return {
    seat,
    setup,
    outcome,
    leaps,
    blocks: [...blocks],
    place: { ...place },
    flight: {
      path: flight.path.map((point) => ({ ...point })),
      events: flight.events.map((event) => ({ ...event })),
      ending: flight.ending,
    },
  };
}
