/** Starts, pauses and resumes the stored tournament in this tab, and saves its results as they come. */
import { effect, signal } from "@preact/signals";
import {
  beginTournament,
  type Result,
  type Tournament,
} from "../../../../../formats/tournament.ts";
import { drawId } from "../../../../../library.ts";
import { plan, replaceTournament, tournament } from "../state.ts";
import { judgeCrash } from "./crashes.ts";
import { Hall, type HallOptions } from "./hall.ts";
import { leagueOf, leaveOutUnloadable, playTournament } from "./playTournament.ts";
import { isFinished } from "./progress.ts";
import { holdMark, isMarkHeld, runMark } from "./runMark.ts";

/** Results are saved this often, and less often when there are so many that saving is slow. */
const SAVE_GAP_MS = 500;
const SAVE_GAP_MS_A_RESULT = 0.25;

type RunStatus = "idle" | "checking" | "playing" | "failed";
export const runStatus = signal<RunStatus>("idle");

let run: AbortController | null = null;

function save(next: Tournament): Promise<void> {
  return tournament.update((stored) => (stored?.id === next.id ? next : stored));
}

export function pause(): void {
  run?.abort();
}

export async function start(): Promise<void> {
  pause();
  await replaceTournament(beginTournament(plan.value, drawId()));
  // A run in another tab was of the tournament just replaced.
  runMark.update(() => null);
  await resume();
}

/** Goes on with a run that a reload or a crash cut short. One that was paused stays so. */
export function resumeIfCutShort(): void {
  if (runMark.value && runMark.value.tournament === tournament.value?.id) void resume();
}

export async function resume(): Promise<void> {
  if (run) return;
  const own = new AbortController();
  run = own;
  runStatus.value = "checking";
  own.signal.addEventListener("abort", () => {
    run = null;
    runStatus.value = "idle";
  });

  let ending: RunStatus = "idle";
  try {
    const isElsewhere = runMark.value?.tournament === tournament.value?.id && (await isMarkHeld());
    await tournament.load();
    const stored = tournament.value;
    if (stored && !isElsewhere && !own.signal.aborted) await playOn(stored, own);
  } catch (error) {
    console.error(error);
    ending = "failed";
  }
  if (own.signal.aborted) return;
  own.abort();
  runStatus.value = ending;
}

/** Takes in what the mark says of a crash, if there was one. */
function afterCrash(stored: Tournament): { next: Tournament; doubted: readonly string[] } {
  const mark = runMark.value;
  if (mark?.tournament !== stored.id) return { next: stored, doubted: [] };

  const { stop, doubted } = judgeCrash(mark.activity, mark.isHidden);
  if (!stop) return { next: stored, doubted };
  const league = leagueOf(stored);
  league.stop(stop);
  return { next: { ...stored, league: league.results as Result[], stops: league.stops }, doubted };
}

async function playOn(stored: Tournament, own: AbortController): Promise<void> {
  const { signal } = own;
  let { next, doubted } = afterCrash(stored);
  if (next !== stored) await save(next);
  if (signal.aborted) return;

  const options: HallOptions = { doubted, onActivity: holdMark(stored.id, own) };
  const stopWatching = effect(() => {
    if (tournament.value?.id !== stored.id) queueMicrotask(() => own.abort());
  });
  let hall = new Hall(next, options);
  signal.addEventListener("abort", () => {
    stopWatching();
    hall.close();
  });

  if (next.league.length === 0) {
    const checked = await leaveOutUnloadable(next, hall);
    if (signal.aborted) return;
    // Those after a bot that was left out have new numbers, so the sandboxes cannot stay.
    if (checked.entries.length < next.entries.length) {
      hall.close();
      hall = new Hall(checked, { onActivity: options.onActivity });
    }
    next = checked;
    await save(next);
  }
  if (signal.aborted || isFinished(next)) return;

  runStatus.value = "playing";
  const saver = resultSaver(signal);
  await playTournament(next, hall, saver.note);
  await saver.flush();
}

interface Saver {
  note(current: () => Tournament): void;
  flush(): Promise<void>;
}

function resultSaver(signal: AbortSignal): Saver {
  let unsaved: (() => Tournament) | null = null;
  let dueAt = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;

  async function flush(): Promise<void> {
    clearTimeout(timer);
    const next = unsaved?.();
    unsaved = null;
    if (!next) return;
    dueAt = performance.now() + Math.max(SAVE_GAP_MS, SAVE_GAP_MS_A_RESULT * next.league.length);
    await save(next);
  }

  function note(current: () => Tournament): void {
    if (signal.aborted) return;
    const wait = dueAt - performance.now();
    if (!unsaved && wait > 0) timer = setTimeout(flush, wait);
    unsaved = current;
    // A hidden tab's timers may be a minute late, so a result that comes in time does not wait for one.
    if (wait <= 0) void flush();
  }

  signal.addEventListener("abort", flush);
  return { note, flush };
}

/** For a bot that was stopped by mistake. Its forfeited matches, and the knockout, are played again. */
export async function letPlayAgain(entrant: number): Promise<void> {
  pause();
  const stored = tournament.value;
  const stop = stored?.stops?.find((each) => each.entrant === entrant);
  if (!stored || !stop) return;

  const isWithoutIt = ({ forfeits, scheduled }: Result): boolean =>
    !forfeits.some(
      ({ seat, fault }) =>
        scheduled.seats[seat].entrant === entrant && fault.kind === stop.fault.kind,
    );
  await save({
    ...stored,
    league: stored.league.filter(isWithoutIt),
    bracket: [],
    stops: stored.stops?.filter((each) => each !== stop),
  });
  await resume();
}
