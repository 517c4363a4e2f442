/** What the panes share: the fields that choose the matches, and the state of a bot's run. */

import { RotateCw, Square } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { Slip } from "../../../../botCode/slips/slip.ts";
import { SEED_COUNT } from "../../../../core/random.ts";
import { joinParts } from "../../../../messages/games/gameTexts.ts";
import { gameTexts } from "../../../../messages/games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Select } from "../../../kit/ui/Select.tsx";
import { ReplacePasted } from "./editor/ReplacePasted.tsx";
import type { BotEditorState, BotRun } from "./editorState.ts";
import { explainProblem, explainWarning } from "./explanation.ts";
import { mostSeatsOf, OWN } from "./labMatches.ts";
import { ProblemCard } from "./ProblemCard.tsx";
import type { Problem } from "./sandbox/protocol.ts";

interface MatchFieldsProps {
  readonly state: BotEditorState;
  /** The pane's own fields. */
  readonly children?: ComponentChildren;
}

/** The setup, and the level where the pane plays only one. */
export function MatchFields({ state, children }: MatchFieldsProps): VNode {
  const text = inLanguage(botMessages);
  const { levelTitles } = state.preset;
  const { describeCategory } = inLanguage(gameTexts[state.gameId]);
  const titles = state.presets.map(({ name, setups }) => {
    const setup = state.game.parseSetup(setups[0]);
    return joinParts(name, describeCategory({ setup, opponent: null, conditions: {} }));
  });

  return (
    <div class="bot-choices">
      <Select
        label={text.setup}
        options={titles}
        index={state.choices.value.preset}
        onChange={(preset) => state.choose({ preset, number: 1, testSize: null })}
      />
      {levelTitles && state.pane.value !== "test" && (
        <Select
          label={text.level}
          options={levelTitles}
          index={state.choices.value.number - 1}
          onChange={(index) => state.choose({ number: index + 1 })}
        />
      )}
      {children}
    </div>
  );
}

export function SeedField({ state }: { state: BotEditorState }): VNode {
  return (
    <label>
      {inLanguage(botMessages).seed}
      <input
        class="text-field"
        type="number"
        required
        min={0}
        max={SEED_COUNT - 1}
        defaultValue={state.choices.value.seed}
        onChange={({ currentTarget: field }) => {
          if (field.reportValidity()) state.choose({ seed: field.valueAsNumber });
        }}
      />
    </label>
  );
}

export function RunStatus({ state, run }: { state: BotEditorState; run: BotRun }): VNode | null {
  const text = inLanguage(botMessages);
  if (run.status.value === "running") return <Running run={run} />;
  if (run.report && run.request.code === state.file.code) return null;

  return (
    <div class="lab-row note">
      <Button label={text.runAgain} icon={RotateCw} onClick={() => state.runAgain()} />
      {run.report ? text.outdated : text.stopped}
    </div>
  );
}

function Running({ run }: { run: BotRun }): VNode {
  const text = inLanguage(botMessages);
  const { matches, moves, slow } = run.progress.value;
  const total = run.request.matches.length;
  const rivalName = run.request.keptRival?.name ?? text.yourBot;
  const isRivalAlone = mostSeatsOf(OWN, run.request.matches) === 0;
  const title = text.running(isRivalAlone ? rivalName : text.yourBot);

  return (
    <div class="bot-running">
      <p class="status-line">{title}</p>
      {total > 1 && <progress aria-label={title} max={total} value={matches} />}
      <p>{total > 1 ? text.matchesSoFar(matches, total) : text.movesSoFar(moves)}</p>
      <p role="status">
        {slow?.line && text.stillBusy(slow.isRival ? rivalName : text.yourBot, slow.line)}
      </p>
      <Button label={text.stop} icon={Square} onClick={() => run.stop()} />
    </div>
  );
}

interface ProblemsProps {
  readonly state: BotEditorState;
  readonly problem: Problem | null;
  readonly warnings?: readonly Slip[];
  /** A further sentence. */
  readonly consequence?: string;
  /** Further buttons. */
  readonly children?: ComponentChildren;
}

/** What ended the bot's match, if anything did, and then the slips that did not. */
export function Problems({
  state,
  problem,
  warnings = [],
  consequence,
  children,
}: ProblemsProps): VNode {
  const goToLine = (line: number): void => state.goToLine(line);
  const { cause } = problem ?? {};
  const others = warnings.filter(({ line, name }) => line !== cause?.line || name !== cause.name);
  return (
    <>
      {problem && (
        <ProblemCard
          explanation={explainProblem(problem, language.value, state.labGame.guide)}
          consequence={consequence}
          onGoToLine={goToLine}
        >
          {problem.kind === "syntax" && (
            <ReplacePasted
              problem={problem}
              editor={state.file.editor}
              onReplaced={() => state.runAgain()}
            />
          )}
          {children}
        </ProblemCard>
      )}
      {others.map((slip) => (
        <ProblemCard
          key={slip}
          isWarning
          explanation={explainWarning(slip, language.value)}
          onGoToLine={goToLine}
        />
      ))}
    </>
  );
}

interface FoldedProps {
  readonly title: string;
  readonly children: VNode;
  readonly onToggle?: (open: boolean) => void;
}

/** Its contents are drawn only while it is open, so that they do not slow a fast replay. */
export function Folded({ title, children, onToggle }: FoldedProps): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details
      class="bot-more"
      onToggle={({ currentTarget }) => {
        setOpen(currentTarget.open);
        onToggle?.(currentTarget.open);
      }}
    >
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}
