/**
 * Plays an arena's matches on several cores. Each core has a referee process, and each of those
 * has a process for each file or command that it is using.
 */
import { type ChildProcess, fork } from "node:child_process";
import { type Bracket, type Knockout, playKnockout } from "../../arena/knockout.ts";
import { League } from "../../arena/league.ts";
import type { ScheduledMatch } from "../../arena/schedule.ts";
import type { PlayedMatch } from "../../arena/standings.ts";
import { arenaMessages } from "../../messages/arena.ts";
import { beforeLeaving } from "../leaving.ts";
import { language } from "../terminal.ts";
import { UserError } from "../userError.ts";
import { Progress } from "./progress.ts";
import type { SaveRecording } from "./recordings.ts";
import {
  type Answers,
  type Entrant,
  hangsOrCrashes,
  type LoadProblem,
  type RefereeMessage,
  type RefereeRequest,
  type RunSettings,
} from "./refereeProtocol.ts";
import { describeLoadProblem, describeWarning } from "./wording.ts";

const text = arenaMessages[language];

/** Starts a referee process, and gives it one request at a time. */
class RefereeProcess {
  readonly #child: ChildProcess;
  readonly #ended: Promise<void>;
  /** A warning is not repeated for each match. */
  readonly #warned = new Set<string>();
  #hasEnded = false;
  #waiting: { resolve(answer: unknown): void; reject(error: Error): void } | undefined;

  /** `print` gets what bots print. */
  constructor(settings: RunSettings, print: (output: string) => void) {
    this.#child = fork(new URL("./refereeMain.js", import.meta.url), {
      execArgv: [],
      stdio: ["ignore", "ignore", "inherit", "ipc"],
    });
    this.#child.on("message", (message: RefereeMessage) => {
      if (message.kind === "answer") this.#waiting?.resolve(message.answer);
      else if (message.kind === "printed") print(message.text);
      else if (!this.#warned.has(message.name + message.warning)) {
        this.#warned.add(message.name + message.warning);
        print(describeWarning(message.name, message.warning));
      }
    });

    this.#ended = new Promise<void>((resolve) => {
      this.#child.on("exit", () => resolve()).on("error", () => resolve());
    }).then(() => {
      this.#hasEnded = true;
      this.#waiting?.reject(new UserError(text.refereeLost));
    });
    this.#child.send(settings);
  }

  async ask<Asked extends RefereeRequest>(request: Asked): Promise<Answers[Asked["kind"]]> {
    if (this.#hasEnded) throw new UserError(text.refereeLost);

    return new Promise((resolve, reject) => {
      this.#waiting = { resolve, reject };
      this.#child.send(request);
    });
  }

  /** Tells the process to end its bots and then itself. The promise tells when it has. */
  close(): Promise<void> {
    if (this.#child.connected) this.#child.disconnect();
    return this.#ended;
  }
}

export interface ArenaRun {
  readonly settings: RunSettings;
  readonly matches: readonly ScheduledMatch[];
  readonly cores: number;
  readonly saveRecording: SaveRecording | undefined;
  readonly stopsHungBots: boolean;
  /** Gives the knockout that follows these results, if there is one. */
  readonly knockoutAfter: (results: readonly PlayedMatch[]) => Knockout | null;
}

interface RunResults {
  /** In the order of the schedule, whichever core played each. */
  readonly results: SavedMatch[];
  readonly bracket: Bracket<SavedMatch> | null;
}

export interface SavedMatch extends PlayedMatch {
  /** The recording's path, with `--keep`. */
  readonly file: string | undefined;
  readonly serverTallies: Answers["match"]["serverTallies"];
}

export async function runMatches(run: ArenaRun): Promise<RunResults> {
  const { settings, matches, saveRecording } = run;
  const progress = new Progress(matches.length);
  const stopProgress = beforeLeaving(() => progress.stop());
  const referees = Array.from(
    { length: Math.min(run.cores, matches.length) },
    () => new RefereeProcess(settings, (output) => progress.print(output)),
  );

  const league = new League<SavedMatch>(matches);
  league.stopsHungBots = run.stopsHungBots;
  const play = (
    referee: RefereeProcess,
    position: number,
    scheduled: ScheduledMatch,
  ): Promise<SavedMatch> =>
    league.play(position, scheduled, async (absences) => {
      const { result, recording, serverTallies } = await referee.ask({
        kind: "match",
        scheduled,
        absences,
      });
      const file = recording === null ? undefined : saveRecording?.(scheduled, recording);
      return { ...result, scheduled, file, serverTallies };
    });

  try {
    await checkEntrants(referees, settings);
    progress.start();
    await shareOut(referees, batchesOf(run), async (referee, index) => {
      const { forfeits } = await play(referee, index, matches[index]);
      progress.count(forfeits.length > 0);
      await progress.waitForReader();
    });
    // These were played by a bot that was then found to hang in an earlier match.
    while (league.pending.length > 0) {
      await shareOut(referees, [league.pending], (referee, index) =>
        play(referee, index, matches[index]),
      );
    }

    const { results } = league;
    const knockout = run.knockoutAfter(results);
    // A knockout has few matches, so one referee plays them in turn.
    let latest: Promise<unknown> = Promise.resolve();
    const playNext = (scheduled: ScheduledMatch): Promise<SavedMatch> => {
      const played = latest.then(() => play(referees[0], league.end, scheduled));
      latest = played;
      return played;
    };
    return { results, bracket: knockout && (await playKnockout(knockout, [], playNext)) };
  } finally {
    stopProgress();
    await Promise.all(referees.map((referee) => referee.close()));
  }
}

/** Each referee takes whole batches while there are any, and then helps with the others'. */
async function shareOut(
  referees: readonly RefereeProcess[],
  batches: readonly number[][],
  work: (referee: RefereeProcess, index: number) => Promise<unknown>,
): Promise<void> {
  // The referees share these iterators, so each item is taken once.
  const queues = batches.map((batch) => batch.values());
  const untouched = queues.values();

  const workers = referees.map(async (referee) => {
    for (const queue of untouched) {
      for (const index of queue) await work(referee, index);
    }
    for (const queue of queues) {
      for (const index of queue) await work(referee, index);
    }
  });
  await Promise.all(workers);
}

/**
 * The matches' indexes, in batches. Entrants are put in groups, and a batch holds the matches
 * between the same groups, so that a large league seldom has to start a bot's process again.
 */
function batchesOf({ matches, cores, settings }: ArenaRun): number[][] {
  // There are enough groups for each core to get a few batches. A referee has room for the two
  // groups that play, and for the one that comes next.
  const groupCount = Math.ceil(2 * Math.sqrt(cores));
  const groupSize = Math.ceil(
    Math.min(settings.entrants.length / groupCount, settings.mostOpenBots / 3),
  );
  const batches = new Map<string, number[]>();
  for (const [index, { seats }] of matches.entries()) {
    const groups = seats.map(({ entrant }) => Math.floor(entrant / groupSize));
    const key = groups.sort().join();
    const batch = batches.get(key) ?? [];
    batch.push(index);
    batches.set(key, batch);
  }
  return [...batches.values()];
}

/** Names the first entrant that does not load. A folder's bots have been tried already. */
async function checkEntrants(
  referees: readonly RefereeProcess[],
  { entrants }: RunSettings,
): Promise<void> {
  const problems = await tryToLoad(referees, entrants, ({ foundAt }) => !foundAt);
  for (const entrant of entrants) {
    const problem = problems.get(entrant);
    if (problem && !hangsOrCrashes(problem)) {
      throw new UserError(await describeLoadProblem(entrant, problem));
    }
  }
}

/** Which of the bots that were found in folders do not load, and why. */
export async function checkFolderBots(
  settings: RunSettings,
  cores: number,
): Promise<Map<Entrant, LoadProblem>> {
  const found = settings.entrants.filter(({ foundAt }) => foundAt);
  const referees = Array.from(
    { length: Math.min(cores, found.length) },
    () => new RefereeProcess(settings, () => {}),
  );
  try {
    return await tryToLoad(referees, settings.entrants, (entrant) => found.includes(entrant));
  } finally {
    await Promise.all(referees.map((referee) => referee.close()));
  }
}

async function tryToLoad(
  referees: readonly RefereeProcess[],
  entrants: readonly Entrant[],
  isWanted: (entrant: Entrant) => boolean,
): Promise<Map<Entrant, LoadProblem>> {
  const problems = new Map<Entrant, LoadProblem>();
  const wanted = [...entrants.keys()].filter((entrant) => isWanted(entrants[entrant]));
  await shareOut(referees, [wanted], async (referee, entrant) => {
    const problem = await referee.ask({ kind: "check", entrant });
    if (problem) problems.set(entrants[entrant], problem);
  });
  return problems;
}
