import { Shuffle } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SnakeView } from "../../../../games/snake/rules.ts";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { snakeMessages } from "../../../../messages/games/snake/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import { Stepper } from "../../../play/lesson/Stepper.tsx";
import { type Playhead, usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { Board } from "../Board.tsx";
import { type Frame, loopsOf, outlineOf, runOf, VIEW_BOX } from "./runs.ts";

const PILOTS = ["easy", "medium", "best"] as const;
const STEPS_PER_SECOND = 12;
const FIRST_SEED = 2;
/** Far enough in for the three snakes to differ. */
const FIRST_STEP = 24;

/** Three real bots on one seed. */
export function Race(): VNode {
  const text = inLanguage(snakeLessonMessages).race;
  const [seed, setSeed] = useState(FIRST_SEED);
  const runs = useMemo(() => PILOTS.map((name) => runOf(name, seed)), [seed]);
  const playhead = usePlayhead(STEPS_PER_SECOND, FIRST_STEP);
  const last = Math.max(...runs.map((run) => run.length - 1));
  const standings = PILOTS.map((name, index) => {
    const { view } = frameAt(runs[index], playhead.step);
    return `${inLanguage(snakeMessages).options.pilots[name]}: ${tallyOf(view)}`;
  });

  function playToBestsApple(): void {
    const { step } = playhead;
    const meal = runs[PILOTS.indexOf("best")].findIndex(
      ({ view }, at) => at > step && view.vacated === null,
    );
    playhead.play(step, meal < 0 ? last : meal);
  }

  function reshuffle(): void {
    setSeed(seed + 1);
    playhead.seek(0);
  }

  return (
    <>
      <p class="unseen" role="status">
        {!playhead.playing && standings.join(" ")}
      </p>
      <div class="race">
        {PILOTS.map((name, index) => (
          <Runner key={`${name} ${seed}`} name={name} run={runs[index]} playhead={playhead} />
        ))}
      </div>
      <div class="topic-pair race-controls">
        <Stepper
          playhead={playhead}
          last={last}
          label={inLanguage(snakeMessages).steps}
          nextLabel={text.nextApple}
          onNext={playToBestsApple}
        />
        <Button label={text.otherApples} icon={Shuffle} onClick={reshuffle} />
      </div>
      <Prose text={text.proof} />
    </>
  );
}

interface RunnerProps {
  readonly name: (typeof PILOTS)[number];
  readonly run: readonly Frame[];
  readonly playhead: Playhead;
}

function Runner({ name, run, playhead }: RunnerProps): VNode {
  const text = inLanguage(snakeMessages);
  const { view, route, tour } = frameAt(run, playhead.step);
  const isMoving = playhead.step < run.length && !view.crash;
  const progress = isMoving ? playhead.progress : 1;

  return (
    <div class="runner">
      <div class="runner-board" aria-hidden="true">
        <Board
          view={view}
          animate={() => ({ view, route, progress, playing: isMoving && playhead.playing })}
        >
          <svg viewBox={VIEW_BOX} aria-hidden="true">
            {tour && <path d={outlineOf(loopsOf(tour)[0])} />}
          </svg>
        </Board>
      </div>
      <h3>
        {text.options.pilots[name]} <code>{name}</code>
      </h3>
      <p>{inLanguage(snakeLessonMessages).race.habits[name]}</p>
      <strong>{tallyOf(view)}</strong>
    </div>
  );
}

/** A run that has ended stays at its last frame. */
function frameAt(run: readonly Frame[], step: number): Frame {
  return run[Math.min(step, run.length - 1)];
}

function tallyOf({ score, steps, outcome, crash }: SnakeView): string {
  const text = inLanguage(snakeMessages);
  const tally = text.tally(score, String(steps));
  if (!outcome) return tally;
  return `${tally} ${crash ? inLanguage(snakeLessonMessages).race.trapped : text.pilotFilled}`;
}
