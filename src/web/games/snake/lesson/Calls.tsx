import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { snakeLessonMessages } from "../../../../messages/games/snake/lesson.ts";
import { snakeMessages } from "../../../../messages/games/snake/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Stepper } from "../../../play/lesson/Stepper.tsx";
import { usePlayhead } from "../../../play/lesson/usePlayhead.ts";
import { ChainBoard } from "./ChainBoard.tsx";
import { ChainList } from "./ChainList.tsx";
import { kindOf, nameOf, type Snapshot, traceFirstMeal } from "./trace.ts";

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

/** What has happened since the snapshot before. */
function narrate(snapshot: Snapshot): string {
  const text = inLanguage(snakeLessonMessages).story;
  const { directions } = inLanguage(snakeMessages);
  const { beads, stack, moment, eats, view } = snapshot;

  const call = stack.at(-1);
  if (!call) {
    if (view.steps === 0) return text.start;
    return view.vacated === null ? text.grew(beads.length) : text.stepped;
  }

  const kind = kindOf(snapshot, call.part);
  const name = nameOf(snapshot, call.part);
  const lead = directions[call.lead];
  if (moment === "called") {
    if (kind === "Head") return text.told(lead);
    if (call.part > 1) return text.passedOn(nameOf(snapshot, call.part - 1), name, lead);
    if (eats) return text.ate(beads[0].cell, name);
    return text.led(call.lead !== view.direction, beads[0].cell, name);
  }

  if (kind === "Head") return text.headDone;
  if (kind === "Tail" && eats) return text.stayed(nameOf(snapshot, call.part - 1));
  return text.followed(name, beads[call.part].cell, lead);
}
