import { useSignalEffect } from "@preact/signals";
import { SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { seatOf } from "../../../../arena/schedule.ts";
import { RESIGN } from "../../../../core/notation.ts";
import { Timeline } from "../../../../core/timeline.ts";
import { loadMatch } from "../../../../formats/loadMatch.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { describeMove, describeResult } from "../../../../messages/narration.ts";
import { replayMessages } from "../../../../messages/replay.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { ReplayView } from "../../../play/replayView.ts";
import { usePlayback } from "../../../play/usePlayback.ts";
import { Transport } from "../../replay/Transport.tsx";
import { describePosition } from "../../replay/wording.ts";
import { LevelSelect, PresetSelect, Select } from "./choices.tsx";
import type { BotEditorState } from "./editorState.ts";
import { OWN, rivalsIn } from "./labMatches.ts";
import { Printed } from "./Printed.tsx";
import { ProblemCard, RunStatus } from "./RunStatus.tsx";
import type { RunReport } from "./referee.worker.ts";
import { ViewFields } from "./ViewFields.tsx";
import { namesIn } from "./wording.ts";
import "../../replay/replay.css";
import "./watch.css";

interface WatchPaneProps {
  readonly state: BotEditorState;
  readonly replayView: ReplayView;
}

export function WatchPane({ state, replayView }: WatchPaneProps): VNode {
  const text = inLanguage(botMessages);
  const { number, rival } = state.choices.value;
  const run = state.runs.value.watch;
  const report = run?.report;
  const { whyItResigns } = inLanguage(state.labGame.guide);

  return (
    <>
      <div class="bot-choices">
        <PresetSelect state={state} />
        <LevelSelect state={state} />
        {state.hasOpponents && (
          <Select
            label={text.against}
            options={rivalsIn(state.game).map(({ name }) => text.rivals[name])}
            index={rival - 1}
            onChange={(index) => state.choose({ rival: index + 1 })}
          />
        )}
        {state.isSample && (
          <div>
            {text.match(number)}
            <Button
              label={text.another}
              icon={SkipForward}
              iconOnly="always"
              onClick={() => state.choose({ number: number + 1 })}
            />
          </div>
        )}
      </div>
      {report?.problem && <ProblemCard state={state} problem={report.problem} />}
      {report?.hasResigned && (
        <div class="bot-problem">
          <Prose text={text.resigned} />
          {whyItResigns && <p>{whyItResigns}</p>}
        </div>
      )}
      {report?.recording ? (
        <Watching key={report} state={state} replayView={replayView} report={report} />
      ) : (
        !!report?.printed.length && <Printed lines={report.printed} position={0} />
      )}
      {run && <RunStatus state={state} run={run} onAgain={() => state.watch()} />}
    </>
  );
}

function Watching({ state, replayView, report }: WatchPaneProps & { report: RunReport }): VNode {
  const [timeline] = useState(() => new Timeline(loadMatch(report.recording as string)));
  const playback = usePlayback(timeline, replayView, (created) => {
    // A match that the bot forfeited opens where that happened.
    if (report.problem) created.seek(timeline.stepOf(report.lastStep));
    else created.play();
  });
  const { shown, playing, atEnd } = playback;
  const { scheduled } = report.results[0];
  const view = shown.views[seatOf(scheduled, OWN) ?? 0];
  const names = namesIn(state.game, scheduled);
  timeline.match.meta.players = names;
  const caption = describeMove(shown, timeline.match, language.value);
  const result = report.problem
    ? inLanguage(botMessages).forfeited
    : describeResult(timeline.match, language.value);

  useSignalEffect(() => {
    if (state.codeInFront.value) playback.pause();
  });
  useLayoutEffect(() => announce(result), []);
  useLayoutEffect(() => {
    state.watchedView.value = view;
    if (shown.before && shown.move?.text !== RESIGN) replayView.report?.(playback, shown.before);
    if (!playing) announce(`${describePosition(shown, timeline)}. ${caption}`);
  }, [shown]);

  return (
    <>
      <div class="bot-watching">
        <p class="replay-result note">
          {!atEnd && `${inLanguage(replayMessages).inTheEnd} `}
          <span data-reached={atEnd}>{result}</span>
        </p>
        <div class="stage" tabIndex={-1}>
          <replayView.Stage playback={playback} names={names} />
        </div>
        <p class="bot-caption">
          <span>{describePosition(shown, timeline)}</span> {caption}
        </p>
        <Transport playback={playback} />
      </div>
      <Printed
        lines={report.printed}
        position={shown.moveCount}
        onSeek={(move) => playback.seek(timeline.stepOf(move))}
      />
      <Inspector state={state} view={view} />
    </>
  );
}

/** Its fields are drawn only while it is open, so that they do not slow a fast replay. */
function Inspector({ state, view }: { state: BotEditorState; view: unknown }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="bot-more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{inLanguage(botMessages).viewNow}</summary>
      {open && <ViewFields labGame={state.labGame} view={view} />}
    </details>
  );
}
