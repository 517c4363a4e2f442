/** Caper's one play screen: for the campaign, a daily puzzle, a shared level and the editor's test. */

import { signal, useSignal } from "@preact/signals";
import { ArrowUp, Brush, Lightbulb, Maximize, Pencil } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { caper } from "../../../games/caper/game.ts";
import { formatLeap } from "../../../games/caper/notation.ts";
import type { CaperView } from "../../../games/caper/rules.ts";
import { FULL_POWER } from "../../../games/caper/tuning.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { campaignMessages } from "../../../messages/games/caper/campaign.ts";
import { describeFlight } from "../../../messages/games/caper/flights.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { announce } from "../../kit/announce.ts";
import { useControls } from "../../kit/input/controls.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { choicesOf } from "../../play/choices.ts";
import type { EndingProps } from "../../play/frame/Ending.tsx";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import type { HelpTexts } from "../../play/frame/Help.tsx";
import { RestartButton } from "../../play/frame/matchButtons.tsx";
import { PlayFrame } from "../../play/frame/PlayFrame.tsx";
import type { Aim } from "./aim.ts";
import { Board, isUprightPhone } from "./Board.tsx";
import type { Attempt, CaperSession } from "./campaign/attempt.ts";
import { levelOfDay, levelWithMap } from "./campaign/catalogue.ts";
import { runIn } from "./campaign/progress.ts";
import { LIVES, NEAR_PAR, POINTS } from "./campaign/scoring.ts";
import { SHEET_HEIGHT, SHEET_WIDTH } from "./paint/pen.ts";
import { Slingshot } from "./Slingshot.tsx";
import { gemStat, lossCard, runStats, winCard } from "./scoreboard.tsx";
import { soundOf } from "./sounds.ts";
import { TracoDialog } from "./traco/TracoDialog.tsx";
import { useAdvice } from "./useAdvice.ts";
import { useAim } from "./useAim.ts";
import "./campaign/campaign.css";

export interface CaperPlayProps {
  /** Caper is played alone, so its seat is always a session. */
  readonly seat: CaperSession;
  /** By default, that of the listed level with the same map. */
  readonly title?: string;
  /** Buttons shown during play and at its end. */
  readonly actions?: ComponentChildren;
  /** Given in the campaign, which adds hints, stars and lives. */
  readonly attempt?: Attempt;
  /** Leaves a level that was won. */
  readonly onNext?: () => void;
  readonly onLeap?: (view: CaperView) => void;
}

/** The player's choice on an upright phone. It lasts from level to level. */
const showsWhole = signal(false);

export function PlayScreen(props: CaperPlayProps): VNode {
  const { seat, actions, attempt, onNext } = props;
  const text = inLanguage(campaignMessages);
  const view = seat.view();
  const { puzzle } = seat.plan;
  const dailyLevel = useMemo(() => puzzle && levelOfDay(puzzle.seed, view.setup.map), [puzzle]);
  const level = attempt?.level ?? dailyLevel ?? levelWithMap(view.setup.map);
  const result = (view.outcome && attempt?.result) ?? null;
  const hasWon = view.flight.ending === "escaped";

  // The rules make a whole leap at once. This is the latest view whose flight has been shown.
  const landed = useSignal(view);
  const isFlying = landed.value !== view && view.outcome?.reason !== "resigned";

  function finishFlight(): boolean {
    const latest = seat.view();
    if (landed.value === latest) return false;

    landed.value = latest;
    if (!latest.outcome) announce(describeFlight(latest, language.value));
    return true;
  }

  const { aim, pull, reset, pointAt } = useAim({
    canLeap: () => !seat.view().outcome,
    skipFlight: finishFlight,
    leap(leap) {
      seat.play(formatLeap(leap));
      props.onLeap?.(seat.view());
    },
  });

  const { sentence, fromStart, fromHere, hint, askForHint } = useAdvice(view, isFlying);
  if (attempt) attempt.solution = fromStart;
  useEffect(() => {
    if (!hint) return;
    attempt?.noteHint(seat);
    pointAt(hint);
  }, [hint]);

  function restart(): void {
    // In a run or a puzzle, a result that has been counted must be seen before the next try.
    if (attempt?.series && view.outcome && (isFlying || hasWon)) return;
    if (puzzle && view.outcome && isFlying) return;
    reset();
    if (attempt) attempt.restart(seat);
    else seat.restart();
  }

  useControls({
    onCharacter(character, { repeat }) {
      const hintKey = attempt && askForHint;
      const shortcut = { r: restart, h: hintKey, "?": hintKey }[character.toLowerCase()];
      if (!repeat) shortcut?.();
      return shortcut !== undefined;
    },
  });

  const run = result?.run ?? (attempt?.series && runIn(attempt.series));
  const record = { label: inLanguage(frameMessages).record, value: seat.tally.best ?? "–" };
  // Scores wait for the flight, or they would give away how it ends.
  const scores = useRef<Stat[]>([]);
  if (attempt && !isFlying) scores.current = run ? runStats(run) : [gemStat(view), record];

  const restartButton = <RestartButton onRestart={restart} />;
  function ending(): EndingProps {
    if (!hasWon) {
      const anyPress = result !== null && run?.lives !== 0;
      return { ...lossCard(view, result?.run), anyPress, onAgain: restart, actions };
    }
    return {
      ...winCard(seat, result, onNext !== undefined),
      onAgain: onNext ?? restart,
      actions: (
        <>
          {onNext && !run && restartButton}
          {actions}
        </>
      ),
    };
  }

  const title = props.title ?? level.title;
  const isRunHelped = run && (run.assisted || seat.match.meta.assisted);
  return (
    <>
      <PlayFrame
        game={caper}
        seat={seat}
        subtitle={isRunHelped ? text.helped(title) : title}
        aspect={SHEET_WIDTH / SHEET_HEIGHT}
        stats={[
          { label: inLanguage(caperMessages).leaps, value: view.leaps },
          { label: text.par, value: puzzle?.goal ?? fromStart?.par ?? "–" },
          ...scores.current,
        ]}
        status={
          <>
            <div class="caper-instruments bar">
              <Gauges aim={aim} />
              {isUprightPhone.value && <WholeLevelButton />}
            </div>
            {sentence && (
              <p class="advice" data-verdict={fromHere?.verdict}>
                {sentence}
              </p>
            )}
          </>
        }
        actions={
          <>
            {attempt && (
              <Button label={text.hint} icon={Lightbulb} word={text.hint} onClick={askForHint} />
            )}
            {restartButton}
            {actions}
            {attempt && (
              <Button label={text.editor} icon={Pencil} word={text.editor} href="#/caper/editor" />
            )}
          </>
        }
        options={<TracoButton />}
        help={helpTexts(attempt !== undefined)}
        ending={view.outcome && !isFlying ? ending() : null}
      >
        <Board
          view={view}
          playing={isFlying}
          aim={isFlying || view.outcome ? null : aim}
          previewTicks={level.previewTicks}
          hint={hint}
          scenery={level.scenery}
          camera={showsWhole.value ? "whole" : "following"}
          onEvent={(event) => playSound(soundOf(event, view.blocks))}
          onPlayed={finishFlight}
        />
      </PlayFrame>
      {pull && <Slingshot pull={pull} taut={aim.power !== null} />}
    </>
  );
}

function helpTexts(isInCampaign: boolean): HelpTexts {
  const { help, helpWithSteps } = inLanguage(caperMessages);
  const text = inLanguage(campaignMessages);
  const controls = choicesOf(caper).value.power === "steps" ? helpWithSteps : {};
  const rules = [text.shortcuts, text.runHelp(LIVES, POINTS), text.starHelp(NEAR_PAR)];
  return { ...help, ...controls, more: isInCampaign ? [...help.more, ...rules] : help.more };
}

function WholeLevelButton(): VNode {
  const label = inLanguage(caperMessages).wholeLevel;
  function toggle(): void {
    showsWhole.value = !showsWhole.value;
  }
  return (
    <Button
      label={label}
      word={label}
      icon={Maximize}
      pressed={showsWhole.value}
      onClick={toggle}
    />
  );
}

function TracoButton(): VNode {
  const text = inLanguage(caperMessages);
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button label={text.changeTraco} icon={Brush} onClick={() => setOpen(true)} />
      {isOpen && <TracoDialog onClose={() => setOpen(false)} />}
    </>
  );
}

// What shows the aim outside the sheet.

function Gauges({ aim }: { aim: Aim }): VNode {
  const text = inLanguage(caperMessages);
  const power = aim.power ?? 0;
  return (
    <div class="caper-gauges bar card">
      <span class="caper-angle bar" role="img" aria-label={text.angle(aim.angle)}>
        <ArrowUp size={20} strokeWidth={2.6} style={{ rotate: `${aim.angle}deg` }} />
        {Math.abs(aim.angle)}°
      </span>
      <label class="caper-power bar">
        {text.power}
        <meter
          min={0}
          max={FULL_POWER}
          value={power}
          style={{ "--notches": FULL_POWER, "--power": power }}
        />
      </label>
      <span class="caper-power-number" aria-hidden="true">
        {aim.power ?? "–"}
      </span>
    </div>
  );
}
