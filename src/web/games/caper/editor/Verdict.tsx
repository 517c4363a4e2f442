import { CircleCheck, CircleHelp, CircleX, Ellipsis, Gauge, Route } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { exitsOf } from "../../../../games/caper/edges.ts";
import type { Level } from "../../../../games/caper/level.ts";
import { editorMessages } from "../../../../messages/games/caper/editor.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { useSolver } from "../useSolver.ts";
import type { Tools } from "./tools.ts";
import type { LatestReport, SolverReport } from "./useSolverReport.ts";

const ICONS = { winnable: CircleCheck, unwinnable: CircleX, undecided: CircleHelp };

function explain({ level, solution, reach }: SolverReport): string {
  const text = inLanguage(editorMessages);
  if (solution.verdict === "winnable") return `${text.par} ${solution.par}`;
  if (solution.verdict === "undecided") return text.tooManyStates;
  if (reach.length === 0) return text.fatalStart;
  return exitsOf(level.blocks).length === 0 ? text.noExit : text.exitOutOfReach;
}

function describeEase(ease: number | null | undefined): string {
  const text = inLanguage(editorMessages);
  if (ease === undefined) return text.measuring;
  return ease === null ? text.easeUnknown : text.ease(Math.round(ease * 100));
}

/** Whether the level can be won, in how many leaps and, on request, how easily. */
export function Verdict({ report, stale, tools }: LatestReport & { tools: Tools }): VNode {
  const text = inLanguage(editorMessages);
  const verdict = report?.solution.verdict;
  const Icon = verdict && !stale ? ICONS[verdict] : Ellipsis;

  const [asked, setAsked] = useState<Level | null>(null);
  const graded = !stale && asked === report?.level ? asked : null;
  const ease = useSolver(graded, (solver, level) => solver.easeOf(level));

  return (
    <div class="editor-verdict">
      <p class="card" role="status" aria-busy={stale} data-verdict={verdict}>
        <strong>
          <Icon size={17} strokeWidth={2.6} aria-hidden="true" />
          {verdict ? text.verdicts[verdict] : text.solving}
        </strong>{" "}
        <span>
          {report && explain(report)}
          {graded && ` · ${describeEase(ease)}`}
        </span>
      </p>
      <Button
        label={text.route}
        icon={Route}
        iconOnly="always"
        pressed={tools.showsRoute.value}
        onClick={() => tools.toggleRoute()}
      />
      <Button
        label={text.askEase}
        icon={Gauge}
        iconOnly="always"
        disabled={stale || verdict !== "winnable"}
        onClick={() => setAsked(report?.level ?? null)}
      />
    </div>
  );
}
