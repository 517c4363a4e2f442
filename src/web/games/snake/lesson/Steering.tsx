import { RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { DIRECTIONS, type Direction } from "../../../../core/grid.ts";
import type { SnakeView } from "../../../../games/snake/rules.ts";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { snakeMessages } from "../../../../messages/games/snake/play.ts";
import { stepperMessages } from "../../../../messages/lab/stepper.ts";
import { arrowOf } from "../../../kit/input/keyboard.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { describeApple } from "../descriptions.ts";
import { ChainBoard } from "./ChainBoard.tsx";
import { ARROWS, ChainList } from "./ChainList.tsx";
import { type Snapshot, Tracer } from "./trace.ts";

const STEPS_PER_SECOND = 2;

const TURNS = { up: "U", right: "R", down: "D", left: "L" } satisfies Record<string, Direction>;

interface Walk {
  readonly tracer: Tracer;
  /** Of the latest step. */
  readonly snapshots: readonly Snapshot[];
}

function newWalk(): Walk {
  const tracer = new Tracer();
  return { tracer, snapshots: [tracer.rest] };
}

/** The same list, a whole step to each press. */
export function Steering(): VNode {
  const text = inLanguage(snakeMessages);
  const [{ tracer, snapshots }, setWalk] = useState(newWalk);
  const playhead = usePlayhead(STEPS_PER_SECOND * snapshots.length);
  const snapshot = snapshots[playhead.step];

  function steer(turn: Direction): void {
    if (tracer.rest.view.outcome) return;
    const next = tracer.step(turn);
    const last = next.length - 1;
    setWalk({ tracer, snapshots: next });
    playhead.play(reducedMotion.value ? last : 0, last);
  }

  function restart(): void {
    setWalk(newWalk());
    playhead.seek(0);
  }

  // The arrow keys scroll the page, unless the focus is on these buttons.
  function onKeyDown(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    if (!arrow || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    if (!event.repeat) steer(TURNS[arrow]);
  }

  return (
    <div class="topic-pair">
      <ChainBoard snapshot={snapshot} />
      <div class="topic-column chain-steering">
        <fieldset aria-label={inLanguage(snakeLessonMessages).steer} onKeyDown={onKeyDown}>
          {DIRECTIONS.map((turn) => (
            <Button
              key={turn}
              label={text.go(text.directions[turn])}
              icon={ARROWS[turn]}
              iconOnly="always"
              onClick={() => steer(turn)}
            />
          ))}
          <Button
            label={inLanguage(stepperMessages).again}
            icon={RotateCcw}
            iconOnly="always"
            main={snapshot.view.outcome !== null}
            onClick={restart}
          />
        </fieldset>
        <Caption text={describeStep(tracer.rest.view, snapshots)} />
        <ChainList snapshot={snapshot} />
      </div>
    </div>
  );
}

function describeStep(view: SnakeView, snapshots: readonly Snapshot[]): string {
  const { crashes, filled } = inLanguage(snakeMessages);
  const text = inLanguage(snakeLessonMessages);
  if (view.crash) return `${crashes[view.crash.into]}.`;
  if (view.outcome) return filled;

  const calls = snapshots.filter(({ moment }) => moment === "called").length;
  const tally = calls === 0 ? text.parts(view.body.length) : text.calls(calls, view.body.length);
  return `${tally} ${describeApple(view)}`;
}
