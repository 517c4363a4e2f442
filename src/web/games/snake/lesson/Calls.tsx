import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Stepper } from "../../../play/lesson/Stepper.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { ChainBoard } from "./ChainBoard.tsx";
import { ChainList } from "./ChainList.tsx";
import { narrate } from "./narration.ts";
import { nameOf, type Snapshot, traceFirstMeal } from "./trace.ts";

const CALLS_PER_SECOND = 1.2;

/** A turn and an apple, one call at a time. */
export function Calls(): VNode {
  const text = inLanguage(snakeLessonMessages);
  const [snapshots] = useState(traceFirstMeal);
  const playhead = usePlayhead(CALLS_PER_SECOND);
  const snapshot = snapshots[playhead.step];

  return (
    <div class="topic-pair">
      <ChainBoard snapshot={snapshot} />
      <div class="topic-column">
        <ChainList snapshot={snapshot} />
        <CallStack snapshot={snapshot} />
        <Caption text={narrate(snapshot)} busy={playhead.playing} />
        <Stepper
          playhead={playhead}
          last={snapshots.length - 1}
          label={text.moment}
          nextLabel={text.next}
        />
      </div>
    </div>
  );
}

function CallStack({ snapshot }: { snapshot: Snapshot }): VNode {
  const text = inLanguage(snakeLessonMessages);
  const { stack, moment } = snapshot;
  const topState = moment === "done" ? text.returns : text.runs;

  return (
    <div class="call-stack">
      <h3>{text.stack}</h3>
      {stack.length === 0 && <p>{text.noCalls}</p>}
      <ol>
        {stack.map(({ part, lead }, depth) => {
          const isTop = depth === stack.length - 1;
          return (
            <li key={depth} aria-current={isTop ? "step" : undefined}>
              <code>{`${nameOf(snapshot, part)}.follow("${lead}")`}</code>
              {isTop ? topState : text.waits}
            </li>
          );
        })}
      </ol>
    </div>
  );
}
