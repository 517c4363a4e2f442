/** A view is not a state. This keeps the two apart, and helps a game's `imagine` to read a view. */
import * as v from "valibot";
import { coreError } from "./coreErrors.ts";
import { GameError, orRefusal, quote } from "./errors.ts";
import type { Game, GameOf, Outcome, SeatView } from "./game.ts";

const unguardedGames = new WeakMap<object, unknown>();

/** The same game, whose methods refuse a view where a state belongs. */
export function refusingViews<Given extends Game>(game: Given): Given {
  const { toMove, play, end, resign, view, outcome } = game;
  const guarded: Given = {
    ...game,
    toMove: (state) => toMove(checkState(state)),
    play: (state, seat, move) => play(checkState(state), seat, move),
    end: (state, ending) => end(checkState(state), ending),
    view: (state, seat) => view(checkState(state), seat),
    outcome: (state) => outcome(checkState(state)),
  };
  if (resign) guarded.resign = (state, seat) => resign(checkState(state), seat);
  unguardedGames.set(guarded, game);
  return guarded;
}

/** The game without those checks. A match makes its own states, so it need not pay for them. */
export function unguarded<Given extends Game>(game: Given): Given {
  return (unguardedGames.get(game) as Given | undefined) ?? game;
}

/** Every view has a `seat`, and no state has one. */
function checkState(state: unknown): unknown {
  if (typeof state === "object" && state !== null && !("seat" in state)) return state;
  throw coreError("state-invalid");
}

/** A whole number from 0 up. */
export const COUNT = v.custom<number>((value) => Number.isInteger(value) && Number(value) >= 0);

const OUTCOME = v.object({
  winners: v.array(COUNT),
  reason: v.string(),
  score: v.optional(v.number()),
  ranks: v.optional(v.array(COUNT)),
});
const COMMON_FIELDS = v.object({ seat: COUNT, outcome: v.nullable(OUTCOME) });

/** The fields that every view holds, checked and copied. */
export function readSeatView<Setup>(game: GameOf<Setup, unknown>, view: unknown): SeatView<Setup> {
  const given = (view as Partial<SeatView> | null | undefined)?.setup;
  const setup = given === undefined ? undefined : orRefusal(() => game.parseSetup(given));
  if (setup === undefined || setup instanceof GameError) {
    throw coreError("view-invalid", { game: game.id, value: quote(view) });
  }

  const { seat, outcome } = readFields(COMMON_FIELDS, view);
  checkField("seat", game.seats(setup).includes(seat));
  return { seat, setup, outcome: outcome && frozen(outcome) };
}

function frozen(outcome: Outcome): Outcome {
  Object.freeze(outcome.winners);
  Object.freeze(outcome.ranks);
  return Object.freeze(outcome);
}

/** A copy of the fields that `schema` names, so that a later change to the view reaches no match. */
export function readFields<Fields>(
  schema: v.GenericSchema<unknown, Fields>,
  view: unknown,
): Fields {
  const result = v.safeParse(schema, view, { abortEarly: true });
  if (result.success) return result.output;
  throw coreError("view-damaged", { field: v.getDotPath(result.issues[0]) ?? "" });
}

export function checkField(field: string, isRight: boolean): asserts isRight {
  if (!isRight) throw coreError("view-damaged", { field });
}
