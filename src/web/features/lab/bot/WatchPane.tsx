import { useSignalEffect } from "@preact/signals";
import { SkipForward } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Forfeit } from "../../../../arena/referee.ts";
import { seatOf } from "../../../../arena/schedule.ts";
import type { Match } from "../../../../core/match.ts";
import { RESIGN } from "../../../../core/notation.ts";
import { Timeline } from "../../../../core/timeline.ts";
import { loadMatch } from "../../../../formats/loadMatch.ts";
import { helperBoards } from "../../../../games/registry.ts";
import { botMessages } from "../../../../messages/lab/bot.ts";
import { cellMessages } from "../../../../messages/lab/cells.ts";
import { keptBotMessages } from "../../../../messages/lab/keptBots.ts";
import { describeMove, describeResult } from "../../../../messages/narration.ts";
import { replayMessages } from "../../../../messages/replay.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Toggle } from "../../../kit/ui/fields.tsx";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import { usePlayback } from "../../../play/usePlayback.ts";
import { describePosition, Transport } from "../../replay/Transport.tsx";
import { CellOverlay } from "./cells/CellOverlay.tsx";
import { cellsNumbered } from "./cells/cellChoices.ts";
import { PointableFields } from "./cells/ViewFields.tsx";
import type { BotEditorState } from "./editorState.ts";
import { RivalProblem, WatchRivalField } from "./kept/rivalParts.tsx";
import { OWN } from "./labMatches.ts";
import { Folded, MatchFields, Problems, RunStatus } from "./paneParts.tsx";
import type { RunReport } from "./referee.worker.ts";
import type { PrintedLine } from "./sandbox/sandboxedBot.ts";
import { nameOfEntrant } from "./wording.ts";
import "../../replay/replay.css";
import "./watch.css";

/** More than one move can print, and few enough to redraw at every step. */
const LINES_IN_SIGHT = 60;

export function WatchPane({ state }: { state: BotEditorState }): VNode {
  const text = inLanguage(botMessages);
  const { number } = state.choices.value;
  const run = state.runs.value.watch;
  const report = run?.report;
  const { whyItResigns } = inLanguage(state.labGame.guide);

  return (
    <>
      <MatchFields state={state}>
        <WatchRivalField state={state} />
        {state.isSample && (
          <div>
            {text.match(number)}
            <Button
              label={text.another}
              icon={SkipForward}
              iconOnly="always"
              word={text.anotherWord}
              onClick={() => state.choose({ number: number + 1 })}
            />
          </div>
        )}
      </MatchFields>
      {report && <Problems state={state} problem={report.problem} warnings={report.warnings} />}
      <RivalProblem
        desk={state.desk}
        rival={run?.request.keptRival}
        problem={report?.rivalProblem}
      />
      {report?.hasResigned && (
        <div class="bot-problem">
          <Prose text={text.resigned} />
          {whyItResigns && <p>{whyItResigns}</p>}
        </div>
      )}
      {report?.recording ? (
        <Watching key={report} state={state} report={report} />
      ) : (
        !!report?.printed.length && <Printed lines={report.printed} position={0} />
      )}
      {run && <RunStatus state={state} run={run} />}
    </>
  );
}

/** A rival's forfeit is no resignation either. */
function describeEnding(
  match: Match,
  forfeits: readonly Forfeit[],
  names: readonly string[],
): string {
  const last = forfeits.find(({ move }) => move === match.moves.length);
  if (last) return inLanguage(keptBotMessages).rivalForfeited(names[last.seat]);
  return describeResult(match, language.value);
}

function Watching({ state, report }: { state: BotEditorState; report: RunReport }): VNode {
  const { replayView } = state;
  const [timeline] = useState(() => new Timeline(loadMatch(report.recording as string)));
  const playback = usePlayback(timeline, replayView, (created) => {
    // A match that the bot forfeited opens where that happened.
    if (report.problem) created.seek(timeline.stepOf(report.lastStep));
    else created.play();
  });
  const { shown, playing, atEnd } = playback;
  const { scheduled, forfeits } = report.results[0];
  const [showsView, setShowsView] = useState(false);
  const [litPath, setLitPath] = useState<string | null>(null);
  const numbered = cellsNumbered.value;
  const hasOverlay = numbered || showsView;
  const view = shown.views[seatOf(scheduled, OWN) ?? 0];
  const keptRival = state.runs.value.watch?.request.keptRival;
  const names = scheduled.seats.map(({ entrant }) => nameOfEntrant(state.game, entrant, keptRival));
  timeline.match.meta.players = names;
  // A forfeit is recorded as a resignation, which the bot never chose.
  const forfeit = shown.moves.find(
    ({ seat, text }) => text === RESIGN && forfeits.some((each) => each.seat === seat),
  );
  const caption = forfeit
    ? inLanguage(keptBotMessages).rivalForfeited(names[forfeit.seat])
    : describeMove(shown, timeline.match, language.value);
  const result = report.problem
    ? inLanguage(botMessages).forfeited
    : describeEnding(timeline.match, forfeits, names);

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
      <div class="bot-watching" data-shows-view={showsView}>
        <p class="replay-result note">
          {!atEnd && `${inLanguage(replayMessages).inTheEnd} `}
          <span data-reached={atEnd}>{result}</span>
        </p>
        <div class="stage" tabIndex={-1}>
          <replayView.Stage playback={playback} names={names} flat={hasOverlay} />
          {hasOverlay &&
            state.labGame
              .grids(view)
              .map((grid) => (
                <CellOverlay
                  key={grid.selector}
                  board={helperBoards[state.gameId]}
                  grid={grid}
                  view={view}
                  numbered={numbered}
                  litPath={showsView ? litPath : null}
                />
              ))}
        </div>
        <div class="bot-under-board">
          <p class="bot-caption">
            <span>{describePosition(shown, timeline)}</span> {caption}
          </p>
          <Toggle
            label={inLanguage(cellMessages).numbers}
            value={numbered}
            onChange={(value) => cellsNumbered.update(() => value)}
          />
        </div>
        <Transport playback={playback} />
      </div>
      <Printed
        lines={report.printed}
        position={shown.moveCount}
        onSeek={(move) => playback.seek(timeline.stepOf(move))}
      />
      <Folded title={inLanguage(botMessages).viewNow} onToggle={setShowsView}>
        <PointableFields labGame={state.labGame} view={view} onPoint={setLitPath} />
      </Folded>
    </>
  );
}

interface PrintedProps {
  readonly lines: readonly PrintedLine[];
  /** How many moves have been played. */
  readonly position: number;
  readonly onSeek?: (move: number) => void;
}

/** What the bot printed up to a position. Each line's number leads to the move that it was for. */
function Printed({ lines, position, onSeek }: PrintedProps): VNode {
  const text = inLanguage(botMessages);
  const box = useRef<HTMLElement>(null);
  const end = lines.map(({ move }) => move <= position).lastIndexOf(true) + 1;
  const start = Math.max(0, end - LINES_IN_SIGHT);
  useLayoutEffect(() => {
    // A line that is taller than the box is read from its start.
    const last = box.current?.lastElementChild;
    if (last instanceof HTMLElement) box.current?.scrollTo(0, last.offsetTop);
  }, [end]);

  return (
    <section
      ref={box}
      class="bot-printed"
      data-used={lines.length > 0}
      aria-label={text.printed}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
      tabIndex={0}
    >
      {end === 0 && <Prose text={lines.length === 0 ? text.nothingPrinted : text.nothingYet} />}
      {lines.slice(start, end).map((line, index) => (
        <div key={start + index} data-current={line.move === position}>
          <button type="button" tabIndex={-1} onClick={() => onSeek?.(line.move)}>
            {line.move}
          </button>
          <samp>{line.text ?? text.leftOut}</samp>
        </div>
      ))}
    </section>
  );
}
