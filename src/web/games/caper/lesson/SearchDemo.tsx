import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Flight, firstFall, leapFrom } from "../../../../games/caper/flight.ts";
import type { Level } from "../../../../games/caper/level.ts";
import { LEAPS, parseLeap } from "../../../../games/caper/notation.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Stepper } from "../../../play/lesson/Stepper.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { discsOn, paintReach, paintRoute } from "../editor/marks.ts";
import { drawAt, type Pen, pointOf, polyline, shape } from "../paint/pen.ts";
import { STATURE } from "../paint/traco.ts";
import { type SolverReport, useSolverReport } from "../useSolver.ts";
import { LevelPicture } from "./LevelPicture.tsx";

const LEAPS_PER_SECOND = 0.8;

/** The leap at which the search ends: with a win, or with nowhere new to go. */
function lastLeapOf({ solution, waves }: SolverReport): number {
  return solution.par ?? waves.length;
}

function narrate(report: SolverReport, leap: number): string {
  const text = inLanguage(caperLessonMessages).solver;
  const { solution, waves } = report;
  if (waves.length === 0) return text.doomed;
  if (leap === 0) return text.start;
  if (leap === lastLeapOf(report)) return text.verdicts[solution.verdict](leap);

  const found = waves[leap].length;
  return found === 0 ? text.oldGround(leap) : text.found(leap, LEAPS.length, found);
}

/** The solver's search of the reader's own level, a leap at a time. */
export function SearchDemo({ level }: { level: Level }): VNode {
  const text = inLanguage(caperLessonMessages).solver;
  const { report: latest, stale } = useSolverReport(level);
  const report = stale ? null : latest;
  const playhead = usePlayhead(LEAPS_PER_SECOND, 1);

  const last = report ? lastLeapOf(report) : 1;
  const leap = Math.min(playhead.step, last);
  // The picture is costly, and the playhead renders this at every frame.
  const picture = useMemo(() => {
    const paintWave = report && painterOfWave(report, leap);
    return <LevelPicture level={level} paintOver={(pen) => paintWave?.(pen)} />;
  }, [level, report, leap]);

  return (
    <div class="topic-pair">
      {picture}
      <div class="topic-column solver-steps">
        <Caption text={report ? narrate(report, leap) : text.thinking} />
        <Stepper
          playhead={{ ...playhead, step: leap }}
          last={last}
          label={text.leaps}
          nextLabel={text.next}
        />
        {report && <NewPlaceCounts report={report} leap={leap} />}
      </div>
    </div>
  );
}

/** The places that each leap has added so far, and in the end the moves that win. */
function NewPlaceCounts({ report, leap }: { report: SolverReport; leap: number }): VNode {
  const { waves, solution } = report;
  const text = inLanguage(caperLessonMessages).solver;
  const counts = waves.slice(1, solution.par).map((wave) => wave.length);
  const most = Math.max(...counts, 1);

  return (
    <>
      <ol class="wave-tally" aria-label={text.newPlaces}>
        {counts.slice(0, leap).map((count, index) => (
          <li key={index} style={{ "--share": count / most }}>
            +{count}
          </li>
        ))}
      </ol>
      {leap === solution.par && (
        <p>
          {text.route} <code>{solution.leaps.join(" ")}</code>
        </p>
      )}
    </>
  );
}

// Draws how far the solver has spread.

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

function painterOfWave(report: SolverReport, leap: number): (pen: Pen) => void {
  const { waves, solution, route } = report;
  const hasWon = leap === solution.par;
  const fan = (hasWon ? [] : fanOf(report, leap)).map(({ path }) => polyline(path.map(pointOf)));

  const old = discsOn(waves.slice(0, leap).flat(), OLD_RADIUS);

  return (pen) => {
    drawAt(pen, { x: 0, y: -STATURE / 2 }, () => {
      const style = { stroke: pen.palette.blue, width: 1, opacity: FAN_OPACITY };
      for (const flight of fan) shape(pen, flight, style);
    });
    shape(pen, old, { fill: pen.palette.violet });
    if (hasWon) paintRoute(pen, route, 1);
    else paintReach(pen, discsOn(waves[leap] ?? [], NEW_RADIUS), 1);
  };
}
