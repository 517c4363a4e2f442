/** Draws how far the solver has spread. */
import { type Flight, firstFall, leapFrom } from "../../../../games/caper/flight.ts";
import { LEAPS, parseLeap } from "../../../../games/caper/notation.ts";
import { paintReach, paintRoute } from "../editor/marks.ts";
import type { SolverReport } from "../editor/useSolverReport.ts";
import { circle, drawAt, type Pen, pointOf, polyline, shape } from "../paint/pen.ts";
import { STATURE } from "../paint/traco.ts";

const FAN_OPACITY = 0.13;
/** In points. Places found earlier make a thin line, and new ones a thick one. */
const OLD_RADIUS = 3;
const NEW_RADIUS = 7;

/** Every leap from one of the places that `leap` sets out from: the one on the winning route. */
function fanOf({ level, solution }: SolverReport, leap: number): Flight[] {
  const before = solution.leaps?.slice(0, leap - 1) ?? [];
  if (before.length !== leap - 1) return [];

  const from = before.map(parseLeap).reduce(leapFrom, firstFall(level));
  return LEAPS.map((each) => leapFrom(from, each).flight);
}

export function painterOfWave(report: SolverReport, leap: number): (pen: Pen) => void {
  const { waves, solution, route } = report;
  const hasWon = leap === solution.par;
  const fan = (hasWon ? [] : fanOf(report, leap)).map(({ path }) => polyline(path.map(pointOf)));

  const old = new Path2D();
  for (const { x, y } of waves.slice(0, leap).flat().map(pointOf)) {
    old.addPath(circle(x, y - OLD_RADIUS, OLD_RADIUS));
  }

  return (pen) => {
    drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
      const style = { stroke: pen.palette.blue, width: 1, opacity: FAN_OPACITY };
      for (const flight of fan) shape(pen, flight, style);
    });
    shape(pen, old, { fill: pen.palette.violet });
    if (hasWon) paintRoute(pen, route, 1);
    else paintReach(pen, waves[leap] ?? [], 1, NEW_RADIUS);
  };
}
