import type { Remote } from "comlink";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Place } from "../../../games/caper/box.ts";
import { type Flight, firstFall, leapFrom } from "../../../games/caper/flight.ts";
import type { Level } from "../../../games/caper/level.ts";
import { parseLeap } from "../../../games/caper/notation.ts";
import type { Obstacle } from "../../../games/caper/solver/obstacle.ts";
import type { Solution } from "../../../games/caper/solver/solve.ts";
import { useWorker } from "../../kit/useWorker.ts";
import type { SolverApi } from "./solver.worker.ts";

function spawnSolver(): Worker {
  return new Worker(new URL("./solver.worker.ts", import.meta.url), { type: "module" });
}

/** Asks the solver about `input`, off the page's thread. See `useWorker`. */
export function useSolver<Input, Result>(
  input: Input | null,
  ask: (solver: Remote<SolverApi>, input: Input) => Promise<Result>,
): Result | undefined {
  return useWorker(spawnSolver, input, ask);
}

// What the solver says of the level as it is being drawn.

/** Drawing must pause this long first, because stopping the solver means starting a new worker. */
const SETTLE_MS = 120;

export interface SolverReport {
  readonly level: Level;
  readonly solution: Solution;
  /** Why the level cannot be won, if it cannot. */
  readonly obstacle: Obstacle | null;
  readonly reach: readonly Place[];
  /** The same places, by the fewest leaps that reach them. */
  readonly waves: readonly (readonly Place[])[];
  /** The flights of the solver's leaps. */
  readonly route: readonly Flight[];
}

export interface LatestReport {
  /** The report on an earlier drawing stays until the next comes, so that nothing flickers. */
  readonly report: SolverReport | null;
  readonly stale: boolean;
}

function routeOf(level: Level, leaps: readonly string[] = []): Flight[] {
  let position = firstFall(level);
  return leaps.map((leap) => {
    position = leapFrom(position, parseLeap(leap));
    return position.flight;
  });
}

export function useSolverReport(shown: Level): LatestReport {
  // Finishing a stroke makes another object of the same level, which needs no second search.
  const level = useMemo(() => shown, [JSON.stringify(shown)]);
  const [settled, setSettled] = useState(level);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(level), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [level]);

  const answer = useSolver(settled, async (solver, asked): Promise<SolverReport> => {
    const { solution, reach } = await solver.surveyLevel(asked);
    const route = routeOf(asked, solution.leaps);
    const obstacle = solution.verdict === "unwinnable" ? await solver.obstacleIn(asked) : null;
    return { level: asked, solution, obstacle, reach: reach.flat(), waves: reach, route };
  });

  const latest = useRef<SolverReport | null>(null);
  latest.current = answer ?? latest.current;
  return { report: latest.current, stale: latest.current?.level !== level };
}
