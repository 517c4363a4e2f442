import type { Remote } from "comlink";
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
