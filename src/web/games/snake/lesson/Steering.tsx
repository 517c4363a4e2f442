import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Direction } from "../../../../core/grid.ts";
import type { SnakeView } from "../../../../games/snake/rules.ts";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { snakeMessages } from "../../../../messages/games/snake/play.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { ArrowPad } from "../../../play/lesson/ArrowPad.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { describeApple } from "../descriptions.ts";
import { ChainBoard } from "./ChainBoard.tsx";
import { ChainList } from "./ChainList.tsx";
import { type Snapshot, Tracer } from "./trace.ts";

const STEPS_PER_SECOND = 2;

/** The same list, a whole step to each press. */
export function Steering(): VNode {
  const text = inLanguage(snakeMessages);
  const [tracer, setTracer] = useState(() => new Tracer());
  /** The moments of the latest step. */
  const [snapshots, setSnapshots] = useState([tracer.rest]);
  const playhead = usePlayhead(STEPS_PER_SECOND * snapshots.length);
  const snapshot = snapshots[playhead.step];

  function steer(turn: Direction): void {
    const next = tracer.step(turn);
    const last = next.length - 1;
    setSnapshots(next);
    playhead.play(reducedMotion.value ? last : 0, last);
  }

  function restart(): void {
    const fresh = new Tracer();
    setTracer(fresh);
    setSnapshots([fresh.rest]);
    playhead.seek(0);
  }

  return (
    <div class="topic-pair">
      <ChainBoard snapshot={snapshot} />
      <div class="topic-column chain-steering">
        <ArrowPad
          label={inLanguage(snakeLessonMessages).steer}
          labelOf={(turn) => text.go(text.directions[turn])}
          isOver={tracer.rest.view.outcome !== null}
          onSteer={steer}
          onRestart={restart}
        />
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
