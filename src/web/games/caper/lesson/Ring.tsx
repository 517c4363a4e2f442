import { Play } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { FlightEvent } from "../../../../games/caper/flight.ts";
import { formatLeap, type Leap } from "../../../../games/caper/notation.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import { ANGLE_STEP, FULL_POWER, WIDEST_ANGLE } from "../../../../games/caper/tuning.ts";
import { caperLessonMessages } from "../../../../messages/games/caper/lesson.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Slider } from "../../../kit/ui/fields.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Board } from "../Board.tsx";
import { soundOf } from "../sounds.ts";
import { EventTable, type Observers } from "./EventTable.tsx";
import { RingCells } from "./RingCells.tsx";
import { after, BEFORE, SAMPLE_LEAPS } from "./springboard.ts";

const SAMPLES = SAMPLE_LEAPS.map((leap) => ({ leap, ending: after(leap).flight.ending }));

interface ShownLeap {
  readonly view: CaperView;
  /** The tick of the latest event that has been played back. */
  readonly playedUpTo: number;
  readonly playing: boolean;
}

/** A leap to aim and try, the ring that decides its ending, and the observers of its events. */
export function Ring(): VNode {
  const text = inLanguage(caperLessonMessages).ring;
  const [leap, setLeap] = useState(SAMPLE_LEAPS[0]);
  const [shown, setShown] = useState<ShownLeap | null>(null);
  const [observers, setObservers] = useState<Observers>({
    sound: true,
    effects: true,
    score: true,
  });
  const result = useMemo(() => after(leap), [leap]);

  function aim(change: Partial<Leap>): void {
    setLeap({ ...leap, ...change });
    setShown(null);
  }

  function launch(chosen: Leap): void {
    setLeap(chosen);
    setShown({ view: after(chosen), playedUpTo: 0, playing: true });
  }

  function onEvent(event: FlightEvent): void {
    if (!shown) return;
    if (observers.sound) playSound(soundOf(event, result.blocks));
    setShown((current) => current && { ...current, playedUpTo: event.tick });
  }

  return (
    <div class="topic-pair">
      <div class="topic-column">
        <div class="ring">
          <div class="ring-sheet">
            <Board
              view={shown?.view ?? BEFORE}
              playing={shown?.playing ?? false}
              aim={shown ? null : leap}
              withoutEffects={!observers.effects}
              onEvent={onEvent}
              onPlayed={() => setShown((current) => current && { ...current, playing: false })}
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
            step={1}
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
          playedUpTo={shown?.playing ? shown.playedUpTo : Number.POSITIVE_INFINITY}
          observers={observers}
          onObservers={setObservers}
        />
      </div>
    </div>
  );
}
