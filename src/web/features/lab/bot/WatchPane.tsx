import { useSignalEffect } from "@preact/signals";
import { SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { seatOf } from "../../../../arena/schedule.ts";
import { RESIGN } from "../../../../core/notation.ts";
import { Playback } from "../../../../core/playback.ts";
import { Timeline } from "../../../../core/timeline.ts";
import { loadMatch } from "../../../../formats/loadMatch.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { describeMove, describeResult } from "../../../../messages/narration.ts";
import { replayMessages } from "../../../../messages/replay.ts";
import { announce } from "../../../kit/announce.ts";
import { useInterruption } from "../../../kit/attention.ts";
import { useFrames } from "../../../kit/drawing/frames.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { useWakeLock } from "../../../kit/wakeLock.ts";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { ReplayView } from "../../../play/replayView.ts";
import { Transport } from "../../replay/Transport.tsx";
import { describePosition } from "../../replay/wording.ts";
import { OWN, rivalsIn } from "./bouts.ts";
import { CourseSelect, LevelSelect, Select } from "./choices.tsx";
import { JobStatus, ProblemCard } from "./JobStatus.tsx";
import { Printed } from "./Printed.tsx";
import type { Report } from "./referee.worker.ts";
import { ViewFields } from "./ViewFields.tsx";
import { namesIn } from "./wording.ts";
import type { Workshop } from "./workshop.ts";
import "../../replay/replay.css";
import "./watch.css";

interface WatchPaneProps {
  readonly workshop: Workshop;
  readonly replayView: ReplayView;
}

export function WatchPane({ workshop, replayView }: WatchPaneProps): VNode {
  const text = inLanguage(botMessages);
  const { number, rival } = workshop.choices.value;
  const job = workshop.jobs.value.watch;
  const report = job?.report;

  return (
    <>
      <div class="bot-choices">
        <CourseSelect workshop={workshop} />
        <LevelSelect workshop={workshop} />
        {workshop.hasOpponents && (
          <Select
            label={text.against}
            options={rivalsIn(workshop.game).map(({ name }) => text.rivals[name])}
            index={rival - 1}
            onChange={(index) => workshop.choose({ rival: index + 1 })}
          />
        )}
        {workshop.isSample && (
          <div>
            {text.match(number)}
            <Button
              label={text.another}
              icon={SkipForward}
              iconOnly="always"
              onClick={() => workshop.choose({ number: number + 1 })}
            />
          </div>
        )}
      </div>
      {report?.problem && <ProblemCard workshop={workshop} problem={report.problem} />}
      {report && hasResigned(report) && (
        <div class="bot-problem">
          <Prose text={text.resigned} />
          {workshop.gameId === "caper" && <p>{text.noWayOut}</p>}
        </div>
      )}
      {report?.recording ? (
        <Watching key={report} workshop={workshop} replayView={replayView} report={report} />
      ) : (
        !!report?.printed.length && <Printed lines={report.printed} position={0} />
      )}
      {job && <JobStatus workshop={workshop} job={job} onAgain={() => workshop.watch()} />}
    </>
  );
}

/** Of its own accord. A forfeit is recorded as a resignation too. */
function hasResigned({ problem, results: [played] }: Report): boolean {
  if (problem || played?.outcome.reason !== "resigned") return false;
  return !played.outcome.winners.some((seat) => seat === seatOf(played.scheduled, OWN));
}

/** A match that the bot forfeited opens where that happened. */
function startPlayback({ recording, problem }: Report, replayView: ReplayView): Playback {
  const playback = new Playback(new Timeline(loadMatch(recording as string)), replayView);
  if (problem) playback.seek(playback.timeline.length);
  else playback.play();
  return playback;
}

function Watching({ workshop, replayView, report }: WatchPaneProps & { report: Report }): VNode {
  const [playback] = useState(() => startPlayback(report, replayView));
  const { shown, playing, atEnd, timeline } = playback;
  const { scheduled } = report.results[0];
  const view = shown.views[seatOf(scheduled, OWN) ?? 0];
  const names = namesIn(workshop.game, scheduled);
  timeline.match.meta.players = names;
  const caption = describeMove(shown, timeline.match, language.value);
  const result = report.problem
    ? inLanguage(botMessages).forfeited
    : describeResult(timeline.match, language.value);

  const wake = useFrames((elapsedMs) => playback.advance(elapsedMs));
  useLayoutEffect(wake, [shown, playing]);
  useInterruption(() => playback.pause());
  useWakeLock(playing);
  useSignalEffect(() => {
    if (workshop.codeInFront.value) playback.pause();
  });
  useLayoutEffect(() => announce(result), []);
  useLayoutEffect(() => {
    workshop.watchedView.value = view;
    if (shown.before && shown.move?.text !== RESIGN) replayView.report?.(playback, shown.before);
    if (!playing) announce(`${describePosition(shown, timeline)}. ${caption}`);
  }, [shown]);

  return (
    <>
      <div class="bot-screening">
        <p class="replay-result">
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
        position={shown.step}
        onSeek={(move) => playback.seek(move)}
      />
      <Inspector workshop={workshop} view={view} />
    </>
  );
}

/** Closed, it costs a fast replay nothing. */
function Inspector({ workshop, view }: { workshop: Workshop; view: unknown }): VNode {
  const [open, setOpen] = useState(false);
  return (
    <details class="bot-more" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{inLanguage(botMessages).viewNow}</summary>
      {open && <ViewFields gameId={workshop.gameId} view={view} />}
    </details>
  );
}
