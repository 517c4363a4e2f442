import { useSignalEffect } from "@preact/signals";
import { SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { seatOf } from "../../../../arena/schedule.ts";
import { RESIGN } from "../../../../core/notation.ts";
import { Reel } from "../../../../formats/reel.ts";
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
import { Projector } from "../../../play/projector.ts";
import type { Adapter } from "../../../play/replayView.ts";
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
  readonly adapter: Adapter;
}

export function WatchPane({ workshop, adapter }: WatchPaneProps): VNode {
  const text = inLanguage(botMessages);
  const { number, rival } = workshop.choices.value;
  const job = workshop.jobs.value.watch;
  const report = job?.report;

  return (
    <>
      <div class="bot-choices">
        <CourseSelect workshop={workshop} />
        <LevelSelect workshop={workshop} />
        {workshop.isDuel && (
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
        <Screening key={report} workshop={workshop} adapter={adapter} report={report} />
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
  return !played.outcome.winners.some((seat) => seat === seatOf(played.fixture, OWN));
}

/** A match that the bot forfeited opens where that happened. */
function startProjector({ recording, problem }: Report, adapter: Adapter): Projector {
  const projector = new Projector(new Reel(recording as string), adapter);
  if (problem) projector.seek(projector.reel.length);
  else projector.play();
  return projector;
}

function Screening({ workshop, adapter, report }: WatchPaneProps & { report: Report }): VNode {
  const [projector] = useState(() => startProjector(report, adapter));
  const { shown, playing, atEnd, reel } = projector;
  const { fixture } = report.results[0];
  const view = shown.views[seatOf(fixture, OWN) ?? 0];
  const names = namesIn(workshop.game, fixture);
  reel.match.meta.players = names;
  const caption = describeMove(shown, reel.match, language.value);
  const result = report.problem
    ? inLanguage(botMessages).forfeited
    : describeResult(reel.match, language.value);

  const wake = useFrames((elapsedMs) => projector.advance(elapsedMs));
  useLayoutEffect(wake, [shown, playing]);
  useInterruption(() => projector.pause());
  useWakeLock(playing);
  useSignalEffect(() => {
    if (workshop.codeInFront.value) projector.pause();
  });
  useLayoutEffect(() => announce(result), []);
  useLayoutEffect(() => {
    workshop.watchedView.value = view;
    if (shown.before && shown.move?.text !== RESIGN) adapter.report?.(projector, shown.before);
    if (!playing) announce(`${describePosition(shown, reel)}. ${caption}`);
  }, [shown]);

  return (
    <>
      <div class="bot-screening">
        <p class="replay-result">
          {!atEnd && `${inLanguage(replayMessages).inTheEnd} `}
          <span data-reached={atEnd}>{result}</span>
        </p>
        <div class="stage" tabIndex={-1}>
          <adapter.Stage projector={projector} names={names} />
        </div>
        <p class="bot-caption">
          <span>{describePosition(shown, reel)}</span> {caption}
        </p>
        <Transport projector={projector} />
      </div>
      <Printed
        lines={report.printed}
        position={shown.position}
        onSeek={(move) => projector.seek(move)}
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
