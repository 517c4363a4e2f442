import { LayoutGrid, Lightbulb, Pencil } from "lucide-preact";
import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import { caper } from "../../../../games/caper/game.ts";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { caperMessages } from "../../../../messages/games/caper/play.ts";
import { caperTexts } from "../../../../messages/games/caper/texts.ts";
import { useControls } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { RestartButton } from "../../../play/frame/matchButtons.tsx";
import { PlayFrame } from "../../../play/frame/PlayFrame.tsx";
import { Board } from "../Board.tsx";
import { CaperOptions } from "../CaperOptions.tsx";
import { helpFor } from "../options.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "../paint/pen.ts";
import { usePlay } from "../usePlay.tsx";
import { endingOf } from "./endings.tsx";
import { runIn, type Stage } from "./progress.ts";
import { LIVES, NEAR_PAR, POINTS } from "./scoring.ts";
import { practiceStats, runStats } from "./stats.tsx";
import { useAdvice } from "./useAdvice.ts";
import { type Result, useAttempt } from "./useAttempt.ts";

interface StageScreenProps {
  readonly stage: Stage;
  /** Leaves a level that was won; `null` where nothing follows it. */
  readonly onWon: ((result: Result) => void) | null;
  readonly onLevels: () => void;
}

export function StageScreen({ stage, onWon, onLevels }: StageScreenProps): VNode {
  const { level, series } = stage;
  const text = inLanguage(campaignMessages);
  const attempt = useAttempt(stage);
  const play = usePlay(attempt);
  const view = attempt.view(0);
  const { playing } = play.board;

  // Scores wait for the flight, or they would give away how it ends.
  const latest = {
    run: attempt.result?.run ?? (series && runIn(series)),
    best: attempt.session.tally.best,
  };
  const scores = useRef(latest);
  if (!playing) scores.current = latest;

  const { advice, verdict, hint, askForHint } = useAdvice(level.id, attempt, play);

  function retry(): void {
    // In a run, a result already counted must be seen before the next try.
    if (series && view.outcome && (!play.ended || attempt.result?.win)) return;
    play.resetAim();
    attempt.restart();
  }

  useControls({
    onCharacter(character, { repeat }) {
      const shortcut = { r: retry, h: askForHint, "?": askForHint }[character.toLowerCase()];
      if (!repeat) shortcut?.();
      return shortcut !== undefined;
    },
  });

  const { result } = attempt;
  const goOn = onWon && result && (() => onWon(result));
  const levelsButton = (
    <Button label={text.levels} icon={LayoutGrid} iconOnly="tight" onClick={onLevels} />
  );
  const restartButton = <RestartButton onRestart={retry} />;
  const endingActions = (
    <>
      {!series && result?.win && goOn && restartButton}
      {levelsButton}
    </>
  );

  return (
    <>
      <PlayFrame
        game={caper}
        texts={caperTexts}
        seat={attempt.session}
        subtitle={series ? level.title : text.practising(level.title)}
        aspect={SHEET_WIDTH / SHEET_HEIGHT}
        stats={[
          { label: inLanguage(caperMessages).leaps, value: view.leaps },
          { label: text.par, value: attempt.levelSolution?.par ?? "–" },
          ...(scores.current.run
            ? runStats(scores.current.run)
            : practiceStats(play.shown, scores.current.best)),
        ]}
        status={
          <>
            {play.gauges}
            {advice && (
              <p class="caper-advice" data-verdict={verdict}>
                {advice}
              </p>
            )}
          </>
        }
        actions={
          <>
            <Button label={text.hint} icon={Lightbulb} onClick={askForHint} />
            {restartButton}
            {levelsButton}
            <Button label={text.editor} icon={Pencil} iconOnly="tight" href="#/caper/editor" />
          </>
        }
        options={<CaperOptions />}
        help={helpFor([text.shortcuts, text.runHelp(LIVES, POINTS), text.starHelp(NEAR_PAR)])}
        ending={
          play.ended
            ? {
                ...endingOf(view, attempt, { retry, goOn }),
                actions: endingActions,
              }
            : null
        }
      >
        <Board {...play.board} previewTicks={level.previewTicks} hint={hint} />
      </PlayFrame>
      {play.slingshot}
    </>
  );
}
