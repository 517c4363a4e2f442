import { expose } from "comlink";
import { easeOf } from "../../../games/caper/solver/ease.ts";
import { solveLevel, solvePosition, surveyLevel } from "../../../games/caper/solver/solve.ts";

const api = { solveLevel, solvePosition, surveyLevel, easeOf };
export type SolverApi = typeof api;
expose(api);
