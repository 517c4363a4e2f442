/** Why a level cannot be won, so that its author knows what to mend. */
import { CODES } from "../blocks.ts";
import { exitsOf, withDoorsOpen } from "../edges.ts";
import type { Position } from "../flight.ts";
import { cellsWith, type Level } from "../level.ts";
import { LevelGraph } from "./graph.ts";
import { solvePosition, startOf } from "./solve.ts";

/** The last three say that doors bar the way out. */
export type Obstacle =
  "fatalStart" | "noExit" | "exitOutOfReach" | "noKey" | "keyOutOfReach" | "keyIsDeadEnd";

/** For a level that is proved unwinnable. */
export function obstacleIn(level: Level): Obstacle {
  const start = startOf(level);
  if (!start) return "fatalStart";
  if (exitsOf(withDoorsOpen(level.blocks)).length === 0) return "noExit";
  if (!isLockedIn(level, start)) return "exitOutOfReach";

  const keys = cellsWith(level.blocks, CODES.key);
  if (keys.length === 0) return "noKey";
  // A key that is taken in the first fall is gone before the search begins.
  if (!start.blocks.includes(CODES.door)) return "keyIsDeadEnd";

  const graph = new LevelGraph(start);
  while (graph.spread());
  const takesKey = graph.states.some(({ world }) => keys.some((key) => world.gone.has(key)));
  return takesKey ? "keyIsDeadEnd" : "keyOutOfReach";
}

/** Whether doors shut every exit, or are all that keeps the Traço from one. */
function isLockedIn(level: Level, start: Position): boolean {
  if (exitsOf(level.blocks).length === 0) return true;
  if (!start.blocks.includes(CODES.door)) return false;
  return solvePosition({ ...start, blocks: withDoorsOpen(start.blocks) }).verdict === "winnable";
}
