/** One stage being played: its match, what the solver says of it, and what its end comes to. */

import { useSignal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { caper } from "../../../../games/caper/game.ts";
import { parseMap } from "../../../../games/caper/map.ts";
import type { CaperSetup, CaperView } from "../../../../games/caper/rules.ts";
import { type Solution, solveLevel } from "../../../../games/caper/solver/solve.ts";
import { startMatch } from "../../../../library.ts";
import type { Comparison } from "../../../play/records.ts";
import type { Session } from "../../../play/session.ts";
import { useSession } from "../../../play/useSession.ts";
import type { Playable } from "../usePlay.tsx";
import { useSolver } from "../useSolver.ts";
import { isShipped } from "./catalogue.ts";
import { awardStars, changeRun, recordRun, type Stage } from "./progress.ts";
import {
  afterDeath,
  afterRestart,
  afterWin,
  gemsOf,
  type Run,
  starsFor,
  type Win,
} from "./scoring.ts";

export interface Result {
  readonly win: Win | null;
  /** The run once this result is counted; `null` where it counts for none. */
  readonly run: Run | null;
  /** Set when this result completed the series. */
  readonly runComparison: Comparison | null;
}

export interface Attempt extends Playable {
  readonly session: Session<CaperSetup, CaperView>;
  /** From the start of the level, and from where the Traço stands; `undefined` until known. */
  readonly levelSolution: Solution | undefined;
  readonly solution: Solution | undefined;
  readonly result: Result | null;
  markAssisted(): void;
  restart(): void;
}

export function useAttempt(stage: Stage): Attempt {
  const { level, series } = stage;
  const session = useSession(() => ({
    game: caper,
    slot: series ? `caper/${series.id}` : "caper",
    newMatch() {
      const match = startMatch(caper, { map: level.map });
      if (!isShipped(level)) match.meta.levelName = level.title;
      return match;
    },
    resumes: (saved) => !stage.afresh && saved.setup.map === level.map,
    category: () => level.progressKey,
    allowsHelp: true,
  }));
  const view = session.view(0);
  const result = useSignal<Result | null>(null);

  const parsed = useMemo(() => parseMap(level.map), [level.map]);
  const levelSolution = useSolver(parsed, async (solver, input) => solver.solveLevel(input));
  const hasMoved = view.leaps > 0 && !view.outcome;
  const solutionFromHere = useSolver(hasMoved ? view : null, async (solver, input) =>
    solver.solvePosition(input),
  );

  // The result is filed before its flight is shown, so a reload in mid-air changes nothing.
  function play(move: string): void {
    session.play(move, 0);
    const after = session.view(0);
    if (!after.outcome) return;

    let win: Win | null = null;
    if (after.outcome.winners.length > 0) {
      // Only a very quick win on a slow device gets here before the worker has answered.
      const { par } = levelSolution ?? solveLevel(parsed);
      win = { gems: gemsOf(after), overPar: par === undefined ? null : after.leaps - par };
      if (!session.match.meta.assisted) awardStars(level, starsFor(win));
    }
    result.value = fileResult(stage, win);
  }

  function markAssisted(): void {
    session.markAssisted();
    changeRun(stage, (run) => ({ ...run, assisted: true }));
  }

  function restart(): void {
    const { leaps, outcome } = session.view(0);
    if (leaps > 0 && !outcome) changeRun(stage, afterRestart);

    result.value = null;
    session.restart();
  }

  return {
    session,
    levelSolution,
    solution: view.leaps === 0 ? levelSolution : solutionFromHere,
    result: result.value,
    view: () => session.view(0),
    play,
    markAssisted,
    restart,
  };
}

function fileResult(stage: Stage, win: Win | null): Result {
  const { series } = stage;
  const run = changeRun(stage, (before) => (win ? afterWin(before, win) : afterDeath(before)));
  const isComplete = series && run?.index === series.levels.length;
  return { win, run, runComparison: isComplete ? recordRun(series, run) : null };
}
