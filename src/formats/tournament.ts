/** A class's tournament as plain data: what the page stores, the projector shows and the file holds. */
import * as v from "valibot";
import { SEED_COUNT } from "../core/random.ts";
import { type GameId, isGameId } from "../games/registry.ts";

export const TOURNAMENT_VERSION = 1;
export const MOST_ENTRIES = 300;
export const MOST_ROUNDS = 100;

function wholeNumber(least: number, most = Number.MAX_SAFE_INTEGER): v.GenericSchema<number> {
  return v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
}

/** Why a bot forfeited or cannot play: a `Fault` of the arena, or a `Problem` of the lab. */
const problemSchema = v.looseObject({ kind: v.string(), line: v.optional(wholeNumber(1)) });

const entrySchema = v.object({
  id: v.string(),
  /** No two entries have the same. */
  name: v.string(),
  /** The teacher gave the name, so it stays when the pupil hands in again. */
  isRenamed: v.optional(v.boolean()),
  /** It may be empty. */
  author: v.string(),
  /** The game that it was added for. It is left out of any other. */
  game: v.custom<GameId>((id) => typeof id === "string" && isGameId(id)),
  bot: v.union([v.object({ code: v.string() }), v.object({ builtIn: v.string() })]),
  /** What leaves it out. */
  problem: v.optional(problemSchema),
});
export type Entry = v.InferOutput<typeof entrySchema>;

/** All that the teacher chooses before a run. */
export const planSchema = v.object({
  game: entrySchema.entries.game,
  /** It is read with the game's `parseSetup`. */
  setup: v.unknown(),
  seed: wholeNumber(0, SEED_COUNT - 1),
  /** The league's rounds, as the arena's `--games`. */
  rounds: wholeNumber(1, MOST_ROUNDS),
  /** How many of the best go on to a knockout, or 0 for none. There may be fewer entries. */
  knockout: wholeNumber(0, MOST_ENTRIES),
  /** Written bots cannot use the built-in bots or the solver. */
  deniesBuiltIns: v.boolean(),
  entries: v.pipe(v.array(entrySchema), v.maxLength(MOST_ENTRIES)),
});
export type Plan = v.InferOutput<typeof planSchema>;

/** The arena's `PlayedMatch`. An `entrant` is an index into the tournament's `entries`. */
const resultSchema = v.object({
  scheduled: v.object({
    number: wholeNumber(1),
    seed: wholeNumber(0),
    seats: v.array(v.object({ entrant: wholeNumber(0), seed: wholeNumber(0) })),
  }),
  outcome: v.object({
    winners: v.array(wholeNumber(0)),
    reason: v.string(),
    score: v.optional(v.number()),
    ranks: v.optional(v.array(wholeNumber(1))),
  }),
  forfeits: v.array(v.object({ seat: wholeNumber(0), move: wholeNumber(1), fault: problemSchema })),
  effort: v.array(v.object({ moves: wholeNumber(0), milliseconds: v.number() })),
  /** What `match.save()` gives, where it is kept. */
  recording: v.optional(v.string()),
});
export type Result = v.InferOutput<typeof resultSchema>;

/** One meeting in the knockout. */
const tieSchema = v.object({
  entrants: v.array(wholeNumber(0)),
  matches: v.array(resultSchema),
  /** Its entrants, the best first, once it is decided. */
  order: v.optional(v.array(wholeNumber(0))),
});
export type Tie = v.InferOutput<typeof tieSchema>;

/** A copy of the plan as it was when the run began, with the results so far. */
export const tournamentSchema = v.object({
  ...planSchema.entries,
  version: v.literal(TOURNAMENT_VERSION),
  id: v.string(),
  /** The plan's entries that do not play, which are not among `entries`. */
  leftOut: v.array(entrySchema),
  /** In any order. */
  league: v.array(resultSchema),
  /** The knockout's stages, of which the last is the final. */
  bracket: v.array(v.array(tieSchema)),
  /** The bots that hung or crashed, and forfeit the rest: the arena's `Stop`. */
  stops: v.optional(
    v.array(v.object({ entrant: wholeNumber(0), from: wholeNumber(0), fault: problemSchema })),
  ),
});
export type Tournament = v.InferOutput<typeof tournamentSchema>;

export function canPlay(entry: Entry, game: GameId): boolean {
  return entry.game === game && !entry.problem;
}

export function beginTournament(plan: Plan, id: string): Tournament {
  return {
    ...plan,
    version: TOURNAMENT_VERSION,
    id,
    entries: plan.entries.filter((entry) => canPlay(entry, plan.game)),
    leftOut: plan.entries.filter((entry) => !canPlay(entry, plan.game)),
    league: [],
    bracket: [],
  };
}
