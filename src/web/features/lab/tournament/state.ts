/**
 * What the tournament's page stores. A run works on its own copy of the plan, so a late bot or
 * another choice never touches the results.
 */
import * as v from "valibot";
import { planSchema, type Tournament, tournamentSchema } from "../../../../formats/tournament.ts";
import { largeStored } from "./largeStored.ts";
import { firstPlan } from "./planning.ts";
import { isFinished } from "./run/progress.ts";

/** The teacher's choices and entries, for the next run. */
export const plan = largeStored("plan", planSchema, firstPlan());

/** The entries that each removal took out, the latest last, so that it can be undone. */
export const removals = largeStored("removals", v.array(planSchema.entries.entries), []);

/** The latest run, or `null` before the first. A change to it should check its `id`. */
export const tournament = largeStored<Tournament | null>("run", v.nullable(tournamentSchema), null);

/** The run that the latest one replaced. */
export const earlierTournament = largeStored<Tournament | null>(
  "earlier-run",
  v.nullable(tournamentSchema),
  null,
);

export async function loadState(): Promise<void> {
  await Promise.all([plan.load(), removals.load(), tournament.load(), earlierTournament.load()]);
}

/** A run that was broken off never pushes out one that was finished. */
function isWorthKeeping(replaced: Tournament, next: Tournament): boolean {
  const earlier = earlierTournament.value;
  if (replaced.league.length === 0) return false;
  return isFinished(replaced) || !earlier || earlier.id === next.id || !isFinished(earlier);
}

/** For a new run, or one from a file. The run before it can be brought back. */
export async function replaceTournament(next: Tournament): Promise<void> {
  const replaced = tournament.value;
  if (replaced && isWorthKeeping(replaced, next)) await earlierTournament.update(() => replaced);
  await tournament.update(() => next);
}
