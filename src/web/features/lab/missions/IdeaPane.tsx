import { ClipboardPaste, Code, Eye, Lightbulb } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import { ProgressNote } from "../class/ProgressNote.tsx";
import { Hints } from "./missionParts.tsx";
import type { MissionState } from "./missionState.ts";

/** The mission's new idea, and below it the help that has been asked for. */
export function IdeaPane({ state }: { state: MissionState }): VNode {
  const text = inLanguage(missionMessages);
  const { idea } = inLanguage(state.listed.mission.texts);

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <section class="mission-idea mission-pane card" aria-label={text.panes.idea} tabIndex={0}>
      {idea.map((paragraph, index) =>
        typeof paragraph === "string" ? (
          <Prose key={index} text={paragraph} />
        ) : (
          <pre key={index}>{paragraph.code.trimEnd()}</pre>
        ),
      )}
      <div class="mission-to-code">
        <Button label={text.toCode} icon={Code} main onClick={() => state.show("code")} />
      </div>
      <Help state={state} />
      <ProgressNote />
    </section>
  );
}

function Help({ state }: { state: MissionState }): VNode {
  const text = inLanguage(missionMessages);
  const { hints, solution } = inLanguage(state.listed.mission.texts);
  const { file } = state;
  const opened = Math.min(file.work.hints, hints.length);
  const [showsSolution, setShowsSolution] = useState(false);
  const box = useRef<HTMLDivElement>(null);

  const helpAsked = state.helpAsked.value;
  useLayoutEffect(() => {
    if (helpAsked > 0 || showsSolution) box.current?.scrollIntoView({ block: "end" });
  }, [helpAsked, showsSolution]);

  function takeSolution(): void {
    file.replace(solution);
    state.show("code");
  }

  return (
    <div ref={box} class="mission-help stack" aria-live="polite">
      <Hints hints={hints.slice(0, opened)} />
      {showsSolution && (
        <div class="mission-hint">
          <b>{text.solution}</b>
          <pre>{solution.trimEnd()}</pre>
        </div>
      )}
      <div class="lab-row">
        {opened < hints.length && (
          <Button label={text.hint(opened + 1)} icon={Lightbulb} onClick={() => state.openHint()} />
        )}
        <Button
          label={showsSolution ? text.useSolution : text.showSolution}
          icon={showsSolution ? ClipboardPaste : Eye}
          onClick={showsSolution ? takeSolution : () => setShowsSolution(true)}
        />
      </div>
    </div>
  );
}
