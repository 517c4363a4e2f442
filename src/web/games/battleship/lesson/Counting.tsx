/** The two topics on chances: counting where ships fit, and the heat map that comes of it. */

import type { VNode } from "preact";
import { useMemo, useRef, useState } from "preact/hooks";
import { CELL_NAMES, cellOf, squareName } from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { useFrames } from "../../../kit/drawing/frames.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Slider } from "../../../kit/ui/fields.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Prose, Topic } from "../../../play/lesson/Lesson.tsx";
import { hasFiredAt, percentOf, squareNamed } from "../chart.ts";
import { useRadar } from "../shooting/useAdviser.ts";
import {
  countNotes,
  NewSeaButton,
  PracticeSea,
  untouchedSea,
  usePractice,
  woundedSea,
} from "./PracticeSea.tsx";
import { coverOf, type Placement, placementsIn } from "./placements.ts";

const WOUNDED_SEED = 25;
const UNTOUCHED_SEED = 1;
const COUNTED_AT_FIRST = 22;
/** Placements a second: slow enough to follow at first, and faster for each one counted. */
const PACE = { least: 8, gain: 0.7 };
/** Stays "all" when a shot or a new sea changes how many there are. */
const ALL = Number.POSITIVE_INFINITY;

export function Counting(): VNode {
  const text = inLanguage(battleshipLessonMessages).counting;
  const gameText = inLanguage(battleshipMessages);
  const practice = usePractice(() => untouchedSea(UNTOUCHED_SEED));
  const { view } = practice;
  const placements = useMemo(() => placementsIn(view), [view]);
  const { counted, running, countTo, run } = useCount(placements.length);

  const done = placements.slice(0, counted);
  const latest = counted < placements.length ? done.at(-1) : undefined;
  const ofKind = (some: readonly Placement[], kind: string): number =>
    some.filter((placement) => placement.kind === kind).length;

  function describeCount(): string {
    if (view.outcome) return gameText.won;
    if (running) return text.running;
    if (!latest) return counted === 0 ? text.none : text.all(counted);
    const names = latest.cells.map((cell) => CELL_NAMES[cell]);
    return text.one(counted, gameText.ships[latest.kind], names.join(", "));
  }

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source="games/battleship/chances.ts">
      <div class="topic-pair">
        <PracticeSea
          label={text.title}
          practice={practice}
          notes={countNotes(practice, coverOf(done), latest)}
        />
        <div class="topic-column">
          <div class="lab-row">
            <Button
              label={text.next}
              onClick={() => countTo(counted < placements.length ? counted + 1 : 1)}
            />
            <Button
              label={running ? text.stop : text.run}
              main
              onClick={running ? () => countTo(counted) : run}
            />
          </div>
          <Slider label={text.counted} value={counted} max={placements.length} onChange={countTo} />
          <Caption text={describeCount()} />
          <dl class="ship-counts">
            {view.afloat.map((kind) => (
              <div key={kind} style={{ "--share": ofKind(done, kind) / ofKind(placements, kind) }}>
                <dt>{gameText.ships[kind]}</dt>
                <dd>
                  {ofKind(done, kind)} / {ofKind(placements, kind)}
                </dd>
              </div>
            ))}
          </dl>
          <div class="lab-row">
            <NewSeaButton {...practice} />
          </div>
        </div>
      </div>
    </Topic>
  );
}

interface Count {
  readonly counted: number;
  readonly running: boolean;
  readonly countTo: (count: number) => void;
  /** Counts on to the end by itself, or from the start if it is there already. */
  readonly run: () => void;
}

function useCount(total: number): Count {
  const [reached, setReached] = useState(COUNTED_AT_FIRST);
  /** Where a run has got to, with its fraction. */
  const runningAt = useRef<number | null>(null);
  const [running, setRunning] = useState(false);
  const counted = Math.min(reached, total);

  function countTo(count: number): void {
    runningAt.current = null;
    setRunning(false);
    setReached(count < total ? count : ALL);
  }

  const wake = useFrames((elapsedMs) => {
    if (runningAt.current === null) return false;
    runningAt.current += ((PACE.least + PACE.gain * runningAt.current) * elapsedMs) / 1000;
    if (runningAt.current < total) setReached(Math.floor(runningAt.current));
    else countTo(total);
    return runningAt.current !== null;
  });

  function run(): void {
    if (reducedMotion.value) {
      countTo(total);
      return;
    }
    runningAt.current = counted < total ? counted : 0;
    setRunning(true);
    wake();
  }

  return { counted, running, countTo, run };
}

export function HeatMap(): VNode {
  const text = inLanguage(battleshipLessonMessages).heatMap;
  const gameText = inLanguage(battleshipMessages);
  const practice = usePractice(() => woundedSea(WOUNDED_SEED));
  const { view, aim } = practice;
  const counts = useMemo(() => coverOf(placementsIn(view)), [view]);
  const radar = useRadar(view, true);
  const overlay = useMemo(() => ({ radar }), [radar]);

  function describeAim(): string {
    if (view.outcome) return `${gameText.won} ${gameText.shotCount(view.shots.length)}.`;
    const name = squareName(aim);
    if (hasFiredAt(view, aim)) return gameText.repeated(name);
    const cell = cellOf(aim);
    return radar ? text.compared(name, counts[cell], percentOf(radar.chances[cell])) : "";
  }

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source="games/battleship/radar.ts">
      <div class="topic-pair">
        <figure class="sea-figure">
          <figcaption>{text.plain}</figcaption>
          <PracticeSea
            label={text.plain}
            practice={practice}
            notes={countNotes(practice, counts)}
          />
        </figure>
        <figure class="sea-figure">
          <figcaption>{text.radar}</figcaption>
          <PracticeSea label={text.radar} practice={practice} overlay={overlay} />
        </figure>
      </div>
      <div class="lab-row">
        <Button
          label={text.botFires}
          main={!view.outcome}
          onClick={() => radar && practice.fire(squareNamed(radar.hint))}
        />
        <NewSeaButton {...practice} />
      </div>
      <Caption text={describeAim()} />
      <Prose text={text.caveat} />
    </Topic>
  );
}
