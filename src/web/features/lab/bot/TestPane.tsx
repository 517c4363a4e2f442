import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Select } from "../../../kit/ui/Select.tsx";
import { type BotEditorState, type BotRun, TEST_SIZES } from "./editorState.ts";
import { ownForfeitIn } from "./labMatches.ts";
import { MatchFields, ProblemCard, RunStatus, SeedField } from "./paneParts.tsx";
import { Results } from "./Results.tsx";

export function TestPane({ state }: { state: BotEditorState }): VNode {
  const run = state.runs.value.test;
  return (
    <>
      <MatchFields state={state}>
        {state.isSample && (
          <Select
            label={inLanguage(botMessages).testSize}
            options={TEST_SIZES.map(String)}
            index={TEST_SIZES.indexOf(state.testSize)}
            onChange={(index) => state.choose({ testSize: TEST_SIZES[index] })}
          />
        )}
        <SeedField state={state} />
      </MatchFields>
      {run && <RunStatus state={state} run={run} />}
      {run && <TestReport state={state} run={run} />}
    </>
  );
}

function TestReport({ state, run }: { state: BotEditorState; run: BotRun }): VNode | null {
  const { request, report } = run;
  if (!report) return null;

  const { problem, results } = report;

  const text = inLanguage(botMessages);
  const isWhole = results.length === request.matches.length;
  const forfeited = results.filter(ownForfeitIn);
  const example = forfeited.find((played) => ownForfeitIn(played)?.fault === problem);

  return (
    <>
      {problem && (
        <ProblemCard
          state={state}
          problem={problem}
          consequence={isWhole ? text.forfeits(forfeited.length) : text.cutShort}
        >
          {example && (
            <Button label={text.watchIt} icon={Eye} onClick={() => state.review(example)} />
          )}
        </ProblemCard>
      )}
      {isWhole && <Results state={state} results={results} />}
    </>
  );
}
