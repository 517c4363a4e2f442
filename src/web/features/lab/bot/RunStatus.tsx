/** Shows that a bot is running, was stopped, or had a problem. */
import { Code, RotateCw, Square } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { BotRun } from "./botRun.ts";
import type { BotEditorState } from "./editorState.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { describeProblem, hintFor, markOf } from "./wording.ts";

interface RunStatusProps {
  readonly state: BotEditorState;
  readonly run: BotRun;
  readonly onAgain: () => void;
}

export function RunStatus({ state, run, onAgain }: RunStatusProps): VNode | null {
  const text = inLanguage(botMessages);
  if (run.status.value === "running") return <Running run={run} />;
  if (run.report && run.request.code === state.file.code) return null;

  return (
    <div class="lab-row note">
      <Button label={text.runAgain} icon={RotateCw} onClick={onAgain} />
      {run.report ? text.outdated : text.stopped}
    </div>
  );
}

function Running({ run }: { run: BotRun }): VNode {
  const text = inLanguage(botMessages);
  const { matches, moves } = run.progress.value;
  const total = run.request.matches.length;

  return (
    <div class="bot-running">
      <p class="status-line">{text.running}</p>
      {total > 1 && <progress aria-label={text.running} max={total} value={matches} />}
      <p>{total > 1 ? text.matchesSoFar(matches, total) : text.movesSoFar(moves)}</p>
      <Button label={text.stop} icon={Square} onClick={() => run.stop()} />
    </div>
  );
}

interface ProblemCardProps {
  readonly state: BotEditorState;
  readonly problem: Problem;
  /** A further sentence. */
  readonly consequence?: string;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function ProblemCard({ state, problem, consequence, children }: ProblemCardProps): VNode {
  const line = markOf(problem)?.line;
  return (
    <div class="bot-problem">
      <strong>{describeProblem(problem)}</strong>
      <Prose text={[hintFor(problem), consequence].filter(Boolean).join(" ")} />
      <div class="lab-row">
        {line && (
          <Button
            label={inLanguage(botMessages).goToLine(line)}
            icon={Code}
            onClick={() => state.goToLine(line)}
          />
        )}
        {children}
      </div>
    </div>
  );
}
