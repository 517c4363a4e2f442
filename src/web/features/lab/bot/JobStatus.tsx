/** What every run of a bot may have to say: that it is under way, was stopped, or went wrong. */
import { Code, RotateCw, Square } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { Job } from "./job.ts";
import type { Problem } from "./sandbox/protocol.ts";
import { describeProblem, hintFor, markOf } from "./wording.ts";
import type { Workshop } from "./workshop.ts";

interface JobStatusProps {
  readonly workshop: Workshop;
  readonly job: Job;
  readonly onAgain: () => void;
}

export function JobStatus({ workshop, job, onAgain }: JobStatusProps): VNode | null {
  const text = inLanguage(botMessages);
  if (job.state.value === "running") return <Running job={job} />;
  if (job.report && job.order.code === workshop.file.code) return null;

  return (
    <div class="lab-row bot-note">
      <Button label={text.runAgain} icon={RotateCw} onClick={onAgain} />
      {job.report ? text.outdated : text.stopped}
    </div>
  );
}

function Running({ job }: { job: Job }): VNode {
  const text = inLanguage(botMessages);
  const { matches, moves } = job.progress.value;
  const total = job.order.bouts.length;

  return (
    <div class="bot-running">
      <p class="status-line">{text.running}</p>
      {total > 1 && <progress aria-label={text.running} max={total} value={matches} />}
      <p>{total > 1 ? text.matchesSoFar(matches, total) : text.movesSoFar(moves)}</p>
      <Button label={text.stop} icon={Square} onClick={() => job.stop()} />
    </div>
  );
}

interface ProblemCardProps {
  readonly workshop: Workshop;
  readonly problem: Problem;
  /** A further sentence. */
  readonly upshot?: string;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

export function ProblemCard({ workshop, problem, upshot, children }: ProblemCardProps): VNode {
  const line = markOf(problem)?.line;
  return (
    <div class="bot-problem">
      <strong>{describeProblem(problem)}</strong>
      <Prose text={[hintFor(problem), upshot].filter(Boolean).join(" ")} />
      <div class="lab-row">
        {line && (
          <Button
            label={inLanguage(botMessages).goToLine(line)}
            icon={Code}
            onClick={() => workshop.goToLine(line)}
          />
        )}
        {children}
      </div>
    </div>
  );
}
