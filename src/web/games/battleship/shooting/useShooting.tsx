/** The phase in which a seat fires at the enemy's sea. */

import { Crosshair, Radar as RadarIcon } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { RESIGN } from "../../../../core/notation.ts";
import { cellNamed } from "../../../../games/battleship/intel.ts";
import { type Square, squareName } from "../../../../games/battleship/sea.ts";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { announce } from "../../../kit/announce.ts";
import { REFUSED } from "../../../kit/commonSounds.ts";
import { device } from "../../../kit/input/controls.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { GiveUp } from "../../../play/frame/GiveUp.tsx";
import { percentOf } from "../cellNames.ts";
import { enemyChart, MIDDLE, type Radar } from "../chart.ts";
import { FleetList } from "../FleetList.tsx";
import type { Viewpoint } from "../scene/viewpoint.ts";
import type { PhaseParts, SeatProps } from "../seat.ts";
import { useFreshSignal } from "../useFreshSignal.ts";
import { latestSentence, turnSentence } from "./commentary.ts";
import { useRadar } from "./useAdviser.ts";
import { typedPart, useTypedShot } from "./useTypedShot.ts";

interface Shooting extends SeatProps {
  /** The view without a shot that is still in the air. */
  readonly landed: BattleshipView;
  readonly viewpoint: Viewpoint | null;
}

export function useShooting(shooting: Shooting, enabled: boolean): PhaseParts {
  const { view, landed, matchKey, names, viewpoint, onMove, onAssist } = shooting;
  const text = inLanguage(battleshipMessages);
  const chart = useMemo(() => enemyChart(view), [view]);
  const canAim = enabled && view.phase === "shooting";
  const canFire = canAim && view.toMove.includes(view.seat);

  const sitting = [matchKey, view.seat];
  const aimed = useFreshSignal(firstAim, sitting);
  const typed = useFreshSignal(() => "", sitting);
  /** A shot typed while the enemy is still placing. */
  const typedAhead = useFreshSignal<Square | null>(() => null, sitting);
  /** Takes the status line until the aim moves or the match goes on. */
  const remark = useFreshSignal<string | null>(() => null, [view]);
  const aim = typed.value ? { ...(aimed.value ?? MIDDLE), ...typedPart(typed.value) } : aimed.value;

  const radarOn = useFreshSignal(() => false, [matchKey]);
  const radar = useRadar(landed, radarOn.value && enabled);
  const overlay = useMemo(() => ({ radar }), [radar]);
  const advice = radar && canFire ? adviceOf(radar) : "";
  useLayoutEffect(() => {
    if (advice) announce(advice);
  }, [advice]);

  function aimAt(square: Square): void {
    typed.value = "";
    remark.value = null;
    aimed.value = square;
  }

  function say(sentence: string): void {
    remark.value = sentence;
    announce(sentence);
  }

  function fire(square: Square): void {
    aimAt(square);
    const repeated = hasFiredAt(view, square);
    if (canFire && !repeated) {
      onMove(squareName(square));
      return;
    }

    playSound(REFUSED);
    say(repeated ? text.repeated(squareName(square)) : text.turnOf(names.enemy));
  }

  function switchRadar(): void {
    radarOn.value = !radarOn.value;
    remark.value = null;
    if (!radarOn.value) return;

    onAssist?.();
    say(text.radar.switchedOn);
  }

  function statusSentence(): string {
    if (typed.value) return text.typed(typed.value);

    const news = remark.value ?? latestSentence(landed, text);
    const next = advice || (remark.value ? "" : turnSentence(landed, names, text));
    return `${news} ${next}`.trim() || text.opening;
  }

  function fireTyped(square: Square): void {
    viewpoint?.reveal(square);
    typedAhead.value = canAim ? null : square;
    if (canAim) fire(square);
    else say(text.placing.shotWaits(squareName(square)));
  }
  useTypedShot(typed, fireTyped, enabled && !view.outcome);
  useLayoutEffect(() => {
    if (canAim && typedAhead.value) fireTyped(typedAhead.value);
  }, [canAim]);

  const solo = view.setup.mode === "solo";
  const hasBegun = canAim && (!solo || view.shots.length > 0);
  const canGiveUp = !view.outcome && (shooting.hasFriend ?? hasBegun);
  const target = canFire && aim && !hasFiredAt(view, aim) ? aim : null;
  const aiming = canAim ? { aim, onAim: aimAt, onPick: fire } : undefined;
  return {
    board: { label: text.enemySea, chart, overlay, aiming },
    status: (
      <>
        {solo && <FleetList view={landed} side="enemy" />}
        <p class="status-line">{statusSentence()}</p>
      </>
    ),
    actions: (
      <>
        {onAssist && (
          <Button
            label={text.radar.label}
            icon={RadarIcon}
            iconOnly="tight"
            pressed={radarOn.value}
            onClick={switchRadar}
          />
        )}
        <GiveUp
          iconOnly="tight"
          disabled={!canGiveUp}
          onGiveUp={() => canGiveUp && onMove(RESIGN)}
        />
        {device.value === "touch" && (
          <Button
            main
            label={target ? text.fireAt(squareName(target)) : text.fire}
            icon={Crosshair}
            disabled={!target}
            onClick={() => target && fire(target)}
          />
        )}
      </>
    ),
  };
}

/** Keys need a place to start from. A finger's first touch must never fire. */
function firstAim(): Square | null {
  return device.peek() === "touch" ? null : MIDDLE;
}

function hasFiredAt(view: BattleshipView, square: Square): boolean {
  return view.shots.some((shot) => shot.cell === squareName(square));
}

function adviceOf({ chances, hint }: Radar): string {
  const percent = percentOf(chances[cellNamed(hint)]);
  return inLanguage(battleshipMessages).radar.advice(hint, percent);
}
