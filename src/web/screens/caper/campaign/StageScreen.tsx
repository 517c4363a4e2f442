import { Heart, LayoutGrid, Lightbulb, Pencil, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { parseLeap } from "../../../../games/caper/notation.ts";
import type { CaperView } from "../../../../games/caper/rules.ts";
import type { Solution } from "../../../../games/caper/solver/solve.ts";
import { caperMessages } from "../../../../messages/caper.ts";
import { campaignMessages } from "../../../../messages/caperCampaign.ts";
import { frameMessages } from "../../../../messages/frame.ts";
import { announce } from "../../../kit/announce.ts";
import { GameFrame, type Stat } from "../../../kit/frame/GameFrame.tsx";
import { useControls } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Board } from "../Board.tsx";
import { CaperOptions } from "../CaperOptions.tsx";
import { helpFor } from "../options.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "../paint/pen.ts";
import { usePlay } from "../usePlay.tsx";
import { blocksNewIn } from "./catalogue.ts";
import { endingOf } from "./endings.tsx";
import { runIn, type Stage } from "./progress.ts";
import { gemsOf, LIVES, NEAR_PAR, POINTS, type Run } from "./scoring.ts";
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
  const frameText = inLanguage(frameMessages);
  const attempt = useAttempt(stage);
  const play = usePlay(attempt);
  const view = attempt.view(0);
  const { playing } = play.board;
  const solution = playing ? undefined : attempt.solution;

  // Scores wait for the flight, or they would give away how it ends.
  const latest = {
    run: attempt.result?.run ?? (series && runIn(series)),
    best: attempt.session.standing.best,
  };
  const scores = useRef(latest);
  if (!playing) scores.current = latest;

  const [hintedAt, setHintedAt] = useState<CaperView | null>(null);
  const hintText = hintedAt === view ? solution?.leaps?.[0] : undefined;
  const hint = useMemo(() => (hintText ? parseLeap(hintText) : null), [hintText]);
  const tip = useMemo(
    () => text.tips[blocksNewIn(level.id).find((name) => text.tips[name]) ?? "empty"],
    [level.id, text],
  );
  const advice = adviceOn(solution, hintedAt === view) ?? (view.leaps === 0 ? tip : undefined);

  useEffect(() => {
    if (advice) announce(advice);
  }, [advice]);
  useEffect(() => {
    if (!hint) return;
    attempt.markAssisted();
    play.pointAt(hint);
  }, [hint]);

  function askForHint(): void {
    if (!view.outcome) setHintedAt(view);
  }

  function retry(): void {
    // In a run, a result already counted must be seen before the next try.
    if (series && view.outcome && (!play.ended || attempt.result?.win)) return;
    play.resetAim();
    attempt.restart();
  }

  useControls({
    onCharacter(character, { repeat }) {
      const shortcut = { r: retry, h: askForHint }[character.toLowerCase()];
      if (!repeat) shortcut?.();
      return shortcut !== undefined;
    },
  });

  const { result } = attempt;
  const goOn = onWon && result && (() => onWon(result));
  const levelsButton = (
    <Button label={text.levels} icon={LayoutGrid} iconOnly="tight" onClick={onLevels} />
  );
  const restartButton = (
    <Button label={frameText.restart} icon={RotateCcw} iconOnly="tight" onClick={retry} />
  );
  const endingActions = (
    <>
      {!series && result?.win && goOn && restartButton}
      {levelsButton}
    </>
  );

  return (
    <>
      <GameFrame
        gameId="caper"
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
              <p class="caper-advice" data-verdict={solution?.verdict}>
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
            ? { ...endingOf(view, attempt, { retry, goOn }), actions: endingActions }
            : null
        }
      >
        <Board {...play.board} previewTicks={level.previewTicks} hint={hint} />
      </GameFrame>
      {play.slingshot}
    </>
  );
}

function adviceOn(solution: Solution | undefined, wantsHint: boolean): string | undefined {
  const text = inLanguage(campaignMessages);
  if (solution?.verdict === "unwinnable") return text.stuck;
  if (!wantsHint) return undefined;
  if (!solution) return text.thinking;
  if (solution.verdict !== "winnable") return text.noHint;

  const { angle, power } = parseLeap(solution.leaps[0]);
  return text.hintSentence(inLanguage(caperMessages).angle(angle), power, solution.par);
}

function runStats({ points, lives }: Run): Stat[] {
  const text = inLanguage(campaignMessages);
  const hearts = (
    <span class="caper-lives">
      <Heart size="0.62em" aria-hidden="true" />
      {lives}
    </span>
  );
  return [
    { label: text.points, value: points },
    { label: text.lives, value: hearts },
  ];
}

function practiceStats(view: CaperView, best: number | null): Stat[] {
  const { taken, total } = gemsOf(view);
  return [
    { label: inLanguage(campaignMessages).gems, value: total > 0 ? `${taken}/${total}` : "–" },
    { label: inLanguage(frameMessages).record, value: best ?? "–" },
  ];
}
