import { Eye } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { PlayedMatch } from "../../../../arena/standings.ts";
import { checksumOf } from "../../../../formats/checksum.ts";
import { gameTexts } from "../../../../messages/games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Select } from "../../../kit/ui/Select.tsx";
import type { ArenaWord } from "../../../play/labGame.ts";
import { type BotEditorState, type BotRun, TEST_SIZES } from "./editorState.ts";
import { fileNameOf } from "./kept/fileNames.ts";
import { RivalProblem, TestRivalField } from "./kept/rivalParts.tsx";
import { ownForfeitIn, rivalEntrantsIn, rivalsIn } from "./labMatches.ts";
import { Repeat } from "./ladder/Repeat.tsx";
import { SincePrevious } from "./ladder/SincePrevious.tsx";
import { keyOfRival, recordOf } from "./ladder/testRecord.ts";
import { MatchFields, Problems, RunStatus, SeedField } from "./paneParts.tsx";
import { Results } from "./Results.tsx";
import { nameOfEntrant } from "./wording.ts";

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
      <TestRivalField state={state} />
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
  const example = forfeited.find((played) => ownForfeitIn(played)?.fault.kind === problem?.kind);

  return (
    <>
      <Problems
        warnings={report.warnings}
        state={state}
        problem={problem}
        consequence={isWhole ? text.forfeits(forfeited.length) : text.cutShort}
      >
        {example && (
          <Button label={text.watchIt} icon={Eye} onClick={() => state.review(example)} />
        )}
      </Problems>
      <RivalProblem desk={state.desk} rival={request.keptRival} problem={report.rivalProblem} />
      {isWhole && <WholeTest state={state} run={run} results={results} />}
    </>
  );
}

interface WholeTestProps {
  readonly state: BotEditorState;
  readonly run: BotRun;
  readonly results: readonly PlayedMatch[];
}

/** The bots of a test, by entrant. */
function botsOf({ game, file }: BotEditorState, { request }: BotRun): ArenaWord[] {
  const { code, keptRival } = request;
  const own = { name: fileNameOf(file.bot.name, code), fileText: code };
  const builtIn = rivalsIn(game).map(({ name }) => ({ name }));
  const kept = keptRival ? [{ name: keptRival.fileName, fileText: keptRival.code }] : [];
  return [own, ...builtIn, ...kept];
}

function WholeTest({ state, run, results }: WholeTestProps): VNode {
  const { game, gameId, preset, isSample } = state;
  const { seed } = state.choices.value;
  const texts = inLanguage(gameTexts[gameId]);
  const { keptRival, matches } = run.request;
  const bots = useMemo(() => botsOf(state, run), [run, state.file.bot.name]);
  const record = useMemo(() => recordOf(game, bots, seed, results), [results]);
  const testKey = `${state.file.bot.id}/${gameId}/${checksumOf(JSON.stringify(preset.setups))}`;
  const rivals = rivalEntrantsIn(game, keptRival).map((entrant) => ({
    key: keyOfRival(bots[entrant]),
    name: nameOfEntrant(game, entrant, keptRival),
  }));
  const test = { gameId, seed, bots, matches, levels: preset.levelWords };

  return (
    <>
      <Results state={state} results={results}>
        <SincePrevious
          testKey={testKey}
          now={record}
          texts={texts}
          rivals={rivals}
          isSample={isSample}
        />
      </Results>
      <Repeat test={test} botNames={texts.botNames} />
    </>
  );
}
