import { expose } from "comlink";
import { easeOf } from "../../../games/caper/solver/ease.ts";
import { obstacleIn } from "../../../games/caper/solver/obstacle.ts";
import { solveLevel, solvePosition, surveyLevel } from "../../../games/caper/solver/solve.ts";

const api = { solveLevel, solvePosition, surveyLevel, easeOf, obstacleIn };
export type SolverApi = typeof api;
expose(api);
