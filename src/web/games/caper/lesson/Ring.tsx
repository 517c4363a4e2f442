import { Play, Sparkles, Star, Volume2 } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { clamp } from "../../../../core/numbers.ts";
import { VICTORY } from "../../../../games/caper/blocks.ts";
import { middleColumn, middleRow } from "../../../../games/caper/box.ts";
import type { Arrival, FlightEvent } from "../../../../games/caper/flight.ts";
import { COLUMNS, isOnSheet, ROWS } from "../../../../games/caper/level.ts";
import { formatLeap, type Leap } from "../../../../games/caper/notation.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { Sheet } from "../../../../games/caper/sheet.ts";
import {
  ANGLE_STEP,
  BLOCK,
  FULL_POWER,
  HEIGHT,
  WIDEST_ANGLE,
} from "../../../../games/caper/tuning.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Slider } from "../../../kit/ui/fields.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Board } from "../Board.tsx";
import { afterDeath, gemsOf, NEW_RUN, pointsFor } from "../campaign/scoring.ts";
import { burstsOf } from "../paint/bursts.ts";
import { RING_VIEW_BOX, RingCell } from "../RingCell.tsx";
import { soundOf } from "../sounds.ts";
import { after, BEFORE, SAMPLE_LEAPS, SPRINGBOARD } from "./levels.ts";

const OBSERVERS = ["sound", "effects", "score"] as const;
const ICONS = { sound: Volume2, effects: Sparkles, score: Star };

type Observer = (typeof OBSERVERS)[number];

const ALL_PLAYED = Number.POSITIVE_INFINITY;
const ALL_LISTENING = { sound: true, effects: true, score: true };
type Observers = typeof ALL_LISTENING;

const SHEET = new Sheet(SPRINGBOARD.blocks);
const RING = Array.from({ length: (COLUMNS + 2) * (ROWS + 2) }, (_, index) => ({
  column: (index % (COLUMNS + 2)) - 1,
  row: Math.floor(index / (COLUMNS + 2)) - 1,
})).filter(({ column, row }) => !isOnSheet(column, row));

const SAMPLES = SAMPLE_LEAPS.map((leap) => ({ leap, ending: after(leap).flight.ending }));

/** A leap to aim and try, the ring that decides its ending, and the observers of its events. */
export function Ring(): VNode {
  const text = inLanguage(caperLessonMessages).ring;
  const [leap, setLeap] = useState(SAMPLE_LEAPS[0]);
  const [launched, setLaunched] = useState<CaperView | null>(null);
  /** The tick of the latest event that has been played back. */
  const [playedUpTo, setPlayedUpTo] = useState(ALL_PLAYED);
  const [observers, setObservers] = useState(ALL_LISTENING);
  const result = useMemo(() => after(leap), [leap]);

  function aim(change: Partial<Leap>): void {
    setLeap({ ...leap, ...change });
    setLaunched(null);
    setPlayedUpTo(ALL_PLAYED);
  }

  function launch(chosen: Leap): void {
    setLeap(chosen);
    setLaunched(after(chosen));
    setPlayedUpTo(0);
  }

  function onEvent(event: FlightEvent): void {
    if (!launched) return;
    if (observers.sound) playSound(soundOf(event, result.blocks));
    setPlayedUpTo(event.tick);
  }

  return (
    <div class="topic-pair">
      <div class="topic-column">
        <div class="ring">
          <div class="ring-sheet">
            <Board
              view={launched ?? BEFORE}
              playing={playedUpTo !== ALL_PLAYED}
              aim={launched ? null : leap}
              withoutEffects={!observers.effects}
              onEvent={onEvent}
              onPlayed={() => setPlayedUpTo(ALL_PLAYED)}
            />
          </div>
          <RingCells view={result} />
        </div>
        <div class="ring-aim">
          <Slider
            label={text.angle}
            min={-WIDEST_ANGLE}
            max={WIDEST_ANGLE}
            step={ANGLE_STEP}
            value={leap.angle}
            onChange={(angle) => aim({ angle })}
          />
          <Slider
            label={inLanguage(caperMessages).power}
            min={1}
            max={FULL_POWER}
            value={leap.power}
            onChange={(power) => aim({ power })}
          />
          <Button label={text.leap} icon={Play} main onClick={() => launch(leap)} />
        </div>
      </div>
      <div class="topic-column">
        <div class="ring-samples">
          {SAMPLES.map((sample) => (
            <Button
              key={sample.ending}
              label={text.samples[sample.ending]}
              onClick={() => launch(sample.leap)}
            />
          ))}
        </div>
        <Caption text={`${text.move(formatLeap(leap))} ${text.endings[result.flight.ending]}`} />
        <EventTable
          view={result}
          playedUpTo={playedUpTo}
          observers={observers}
          onObservers={setObservers}
        />
      </div>
    </div>
  );
}

/** The cells round the sheet, with a flight's path and the cell that ended it. Sizes are in blocks. */
function RingCells({ view: { flight, place } }: { view: Arrival }): VNode {
  const hasLeft = flight.ending === "escaped" || flight.ending === "fell";
  const judge = {
    column: clamp(middleColumn(place.x), -1, COLUMNS),
    row: clamp(middleRow(place.y), -1, ROWS),
  };
  const way = flight.path.map(({ x, y }) => `${x / BLOCK},${(y - HEIGHT / 2) / BLOCK}`);

  return (
    <svg class="penned" viewBox={RING_VIEW_BOX} aria-hidden="true">
      <polyline points={way.join(" ")} />
      {RING.map(({ column, row }) => {
        const verdict = SHEET.blockAt(column, row) === VICTORY ? "victory" : "defeat";
        const isJudge = hasLeft && column === judge.column && row === judge.row;
        const cell = { column, row, verdict, isJudge } as const;
        return <RingCell key={`${column} ${row}`} {...cell} />;
      })}
    </svg>
  );
}

function scoreFor({ kind }: FlightEvent, view: CaperView): string {
  const text = inLanguage(caperLessonMessages).ring;
  if (kind === "collected") return text.gem;
  // No win is shorter than one leap, so this one is at par.
  if (kind === "escaped") return text.points(pointsFor({ gems: gemsOf(view), overPar: 0 }));
  if (kind === view.flight.ending) return text.lives(NEW_RUN.lives - afterDeath(NEW_RUN).lives);
  return "";
}

function answersTo(event: FlightEvent, view: CaperView): Record<Observer, string> {
  const text = inLanguage(caperLessonMessages).ring;
  const specks = burstsOf(event, view.blocks).reduce((sum, { count }) => sum + count, 0);
  return {
    sound: text.tones(soundOf(event, view.blocks).length),
    effects: text.specks(specks),
    score: scoreFor(event, view),
  };
}

interface EventTableProps {
  readonly view: CaperView;
  /** Events after this tick have yet to happen. */
  readonly playedUpTo: number;
  readonly observers: Observers;
  readonly onObservers: (observers: Observers) => void;
}

/** A flight's events, and what each observer makes of them. */
function EventTable({ view, playedUpTo, observers, onObservers }: EventTableProps): VNode {
  const text = inLanguage(caperLessonMessages).ring;

  return (
    <table class="event-table">
      <thead>
        <tr>
          <th scope="col">{text.event}</th>
          {OBSERVERS.map((observer) => (
            <th key={observer} scope="col">
              <Button
                label={text.observers[observer]}
                icon={ICONS[observer]}
                pressed={observers[observer]}
                onClick={() => onObservers({ ...observers, [observer]: !observers[observer] })}
              />
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {view.flight.events.map((event, index) => {
          const answers = answersTo(event, view);
          const isHeard = event.tick <= playedUpTo;
          return (
            <tr key={index} data-latest={event.tick === playedUpTo || undefined}>
              <th scope="row">
                <code>{event.kind}</code>
              </th>
              {OBSERVERS.map((observer) => (
                <td key={observer}>{isHeard && observers[observer] && answers[observer]}</td>
              ))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
