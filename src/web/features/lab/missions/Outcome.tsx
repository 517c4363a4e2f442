/** What the last run came to: a failed case, an error, or a finished mission. */
import { ArrowRight, Eye, Gamepad2, Lightbulb, Microscope, RotateCcw, Star } from "lucide-preact";
import type { VNode } from "preact";
import { missionMessages } from "../../../../messages/lab/missions.ts";
import { ownGameMessages } from "../../../../messages/lab/ownGames.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { askForTopic, Prose } from "../../../play/lesson/Lesson.tsx";
import type { BotMission, Failure } from "../../../play/missions/mission.ts";
import { ReplacePasted } from "../bot/editor/ReplacePasted.tsx";
import { explainWarning } from "../bot/explanation.ts";
import { ProblemCard } from "../bot/ProblemCard.tsx";
import { addressOf, addressOfOwn, LIST_ADDRESS, type ListedMission } from "./catalog.ts";
import { hasPassed } from "./judge.ts";
import { HandInPassed, KeepBot } from "./KeepBot.tsx";
import { PrintedLines } from "./missionParts.tsx";
import { isInCode } from "./missionProblem.ts";
import type { MissionState } from "./missionState.ts";

interface OutcomeProps {
  readonly state: MissionState;
  /** The mission that follows, if any does. */
  readonly next?: ListedMission;
}

export function Outcome({ state, next }: OutcomeProps): VNode {
  const text = inLanguage(missionMessages);
  const verdict = state.verdict.value;
  const isRunning = state.isRunning.value;
  const isOutdated = state.ranCode.value !== state.file.code;
  const wasFinished = state.file.work.passed !== null;
  const isFinished = verdict ? hasPassed(verdict) : wasFinished && !isRunning;

  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it.
    <div class="mission-outcome mission-pane card" tabIndex={0}>
      <div class="stack" role="status">
        {isRunning && <p>{text.running}</p>}
        {!isRunning && isOutdated && <p class="note">{text.outdated}</p>}
        {!isRunning && !isOutdated && !verdict && !wasFinished && <p>{text.pressRun}</p>}
        <Problems state={state} />
        {verdict?.failure && <FailedCase failure={verdict.failure} />}
        {isFinished && (
          <h2 class="mission-passed" data-just-now={verdict !== null}>
            <Star aria-hidden="true" />
            {verdict ? text.passed : text.passedBefore}
          </h2>
        )}
      </div>
      {isFinished && <WaysOn state={state} next={next} />}
      <Actions state={state} />
      <Printed state={state} />
    </div>
  );
}

function FailedCase({ failure }: { failure: Failure }): VNode {
  const text = inLanguage(missionMessages);
  const { asked, expected, got, advice } = inLanguage(failure.texts);
  return (
    <div class="mission-failure bot-problem">
      <div>
        <b>{text.notYet}.</b> <Prose text={asked} />
      </div>
      <div>
        <b>{text.expected}</b> <Prose text={expected} />
      </div>
      <div>
        <b>{text.got}</b> <Prose text={got} />
      </div>
      {advice && <Prose text={advice} />}
    </div>
  );
}

function Problems({ state }: { state: MissionState }): VNode {
  const verdict = state.verdict.value;
  const isPlaying = state.staged.value === null && !state.isRunning.value;
  const problem = verdict?.problem ?? (isPlaying ? state.live?.problem.value : null);
  const warnings = verdict && !problem && !hasPassed(verdict) ? verdict.warnings : [];
  const goToLine = (line: number): void => state.goToLine(line);

  return (
    <>
      {problem && (
        <ProblemCard explanation={state.explain(problem)} onGoToLine={goToLine}>
          {problem.kind === "syntax" && (
            <ReplacePasted problem={problem} editor={state.file.editor} />
          )}
        </ProblemCard>
      )}
      {warnings
        .filter((slip) => isInCode(slip, state.ranCode.value))
        .map((slip) => (
          <ProblemCard
            key={`${slip.line} ${slip.name}`}
            explanation={explainWarning(slip, language.value)}
            isWarning
            onGoToLine={goToLine}
          />
        ))}
    </>
  );
}

/** A game's last mission leads to "Make it yours". */
function wayOn(
  { course, game }: ListedMission,
  next?: ListedMission,
): { label: string; href: string } {
  const text = inLanguage(missionMessages);
  if (course.track === 2 && next?.course !== course) {
    return { label: text.next(inLanguage(ownGameMessages).title), href: addressOfOwn(game) };
  }
  if (!next) return { label: text.title, href: LIST_ADDRESS };
  return { label: text.next(inLanguage(next.mission.texts).title), href: addressOf(next.mission) };
}

function WaysOn({ state, next }: OutcomeProps): VNode {
  const text = inLanguage(missionMessages);
  const { mission } = state.listed;
  const { keepAsBotOf } = mission as BotMission;
  const topic = inLanguage(mission.lesson.topic);

  return (
    <div class="lab-row">
      {keepAsBotOf && <HandInPassed game={keepAsBotOf} work={state.file.work} />}
      {keepAsBotOf && <KeepBot game={keepAsBotOf} work={state.file.work} />}
      <Button {...wayOn(state.listed, next)} icon={ArrowRight} main={!keepAsBotOf} />
      <Button
        label={text.lesson(topic)}
        icon={Microscope}
        href={`#/lab/${mission.lesson.game}`}
        onClick={() => askForTopic(topic)}
      />
    </div>
  );
}

function Actions({ state }: { state: MissionState }): VNode {
  const text = inLanguage(missionMessages);
  const { live } = state;
  const verdict = state.verdict.value;
  const isPlaying = state.staged.value === null;

  return (
    <div class="lab-row">
      {live && !isPlaying && (
        <Button label={text.play} icon={Gamepad2} onClick={() => state.play()} />
      )}
      {isPlaying && verdict?.failure && (
        <Button label={text.showCase} icon={Eye} onClick={() => state.showCase()} />
      )}
      {live && isPlaying && (
        <Button label={text.newGame} icon={RotateCcw} onClick={() => live.restart()} />
      )}
      {verdict && !hasPassed(verdict) && (
        <Button label={text.help} icon={Lightbulb} onClick={() => state.showHelp()} />
      )}
    </div>
  );
}

/** What was printed in the game or the case that the board shows. */
function Printed({ state }: { state: MissionState }): VNode | null {
  const verdict = state.verdict.value;
  const isPlaying = state.staged.value === null && !verdict?.problem;
  const lines = (isPlaying ? state.live?.printed.value : verdict?.printed) ?? [];
  return <PrintedLines lines={lines} />;
}
