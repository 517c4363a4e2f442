/**
 * A stored mark says which tab is running the tournament, and what it is doing. It lets a reloaded
 * or crashed tab go on, and keeps a second tab from running it too. Plain http has no Web Locks.
 */
import { effect } from "@preact/signals";
import * as v from "valibot";
import { drawId } from "../../../../../library.ts";
import { stored } from "../../../../kit/storage.ts";
import { type Activity, activitySchema, NO_ACTIVITY } from "./crashes.ts";

const CHANNEL = "recreio-tournament";
/** How long the mark's tab has to answer. */
const ANSWER_MS = 1500;

const markSchema = v.object({
  tournament: v.string(),
  /** Empty once the tab was closed or reloaded. */
  tab: v.string(),
  isHidden: v.boolean(),
  activity: activitySchema,
});

export const runMark = stored("tournament:running", v.nullable(markSchema), null);

/** Whether the mark's tab is still there. */
export function isMarkHeld(): Promise<boolean> {
  if (!runMark.value?.tab) return Promise.resolve(false);

  const channel = new BroadcastChannel(CHANNEL);
  channel.postMessage("who");
  return new Promise<boolean>((resolve) => {
    channel.onmessage = ({ data }) => data === "me" && resolve(true);
    setTimeout(() => resolve(false), ANSWER_MS);
  }).finally(() => channel.close());
}

/**
 * Holds the mark until `run` aborts, and gives the function that keeps it up to date. If another
 * tab takes the mark, as when both start at once, this one's run is aborted.
 */
export function holdMark(tournament: string, run: AbortController): (activity: Activity) => void {
  const { signal } = run;
  const tab = drawId();
  const isHidden = document.hidden;
  runMark.update(() => ({ tournament, tab, isHidden, activity: NO_ACTIVITY }));

  const change = (changes: Partial<v.InferOutput<typeof markSchema>>): void =>
    runMark.update((mark) => (mark?.tab === tab ? { ...mark, ...changes } : mark));
  const noteHidden = (): void => change({ isHidden: document.hidden });
  document.addEventListener("visibilitychange", noteHidden, { signal });
  addEventListener("pagehide", () => change({ tab: "", activity: NO_ACTIVITY }), { signal });

  const channel = new BroadcastChannel(CHANNEL);
  channel.onmessage = ({ data }) => data === "who" && channel.postMessage("me");
  const stopWatching = effect(() => {
    if (runMark.value?.tab !== tab) queueMicrotask(() => run.abort());
  });
  signal.addEventListener("abort", () => {
    stopWatching();
    channel.close();
    runMark.update((mark) => (mark?.tab === tab ? null : mark));
  });
  return (activity) => change({ activity });
}
