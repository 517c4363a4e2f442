/** Finds the bot that crashed a tab, from the last thing that the tab wrote down. */
import * as v from "valibot";
import type { Stop } from "../../../../../arena/league.ts";

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

export const activitySchema = v.object({
  /** The keys of the matches under way. */
  playing: v.array(v.string()),
  /** The bots that were running, as a `BusyWatch` tells, each with its match's place in the schedule. */
  busy: v.array(v.object({ entrant: count, position: count })),
  isCareful: v.boolean(),
});
export type Activity = v.InferOutput<typeof activitySchema>;

export const NO_ACTIVITY: Activity = { playing: [], busy: [], isCareful: false };

export interface Verdict {
  readonly stop?: Stop;
  /** Where no one bot is to blame, these matches are played again, one bot at a time. */
  readonly doubted: readonly string[];
}

/** A phone closes hidden tabs as it pleases, so the end of one says little. */
export function judgeCrash({ playing, busy, isCareful }: Activity, wasHidden: boolean): Verdict {
  const suspects = new Set(busy.map(({ entrant }) => entrant));
  if (suspects.size !== 1 || (wasHidden && !isCareful)) return { doubted: playing };

  const from = Math.min(...busy.map(({ position }) => position));
  return { stop: { entrant: busy[0].entrant, from, fault: { kind: "crashed" } }, doubted: [] };
}
