/** The phase in which a seat fires at the enemy's sea. */

import { Crosshair, Radar as RadarIcon } from "lucide-preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import type { Typing } from "../../../../cellTyping.ts";
import { isNumber } from "../../../../cellTyping.ts";
import { cellOf, RESIGN, rowOfLetter } from "../../../../core/notation.ts";
import { isEveryoneSeated } from "../../../../core/players.ts";
import { cellNamed } from "../../../../games/battleship/knowledge.ts";
import type { Radar } from "../../../../games/battleship/radar.ts";
import { SEA_SIZE, type Square, squareName } from "../../../../games/battleship/sea.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { describeLastShot, describeTurn } from "../../../../messages/games/battleship/sentences.ts";
import { announce } from "../../../kit/announce.ts";
import { REFUSED, TICK } from "../../../kit/commonSounds.ts";
import { device } from "../../../kit/input/controls.ts";
import { useCellTyping } from "../../../kit/input/useCellTyping.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { GiveUp } from "../../../play/frame/GiveUp.tsx";
import { enemyChart, hasFiredAt, MIDDLE, percentOf } from "../chart.ts";
import { FleetList } from "../flatShips.tsx";
import type { PhaseParts, PhaseProps } from "../phase.ts";
import { useFreshSignal } from "../useFreshSignal.ts";
import { useRadar } from "./useAdviser.ts";

/** All other letters count as typing. A and D name rows, so W and S do not move the aim either. */
const CAMERA_KEYS = /[xyz]/i;

export function useShooting(props: PhaseProps, enabled: boolean): PhaseParts {
  const { seat, view, play, landed, viewpoint } = props;
  const { matchKey, players, session } = seat;
  const text = inLanguage(battleshipMessages);
  const chart = useMemo(() => enemyChart(view), [view]);
  const canAim = enabled && view.phase === "shooting";
  const canFire = canAim && view.toMove.includes(view.seat);

  const matchAndSeat = [matchKey, view.seat];
  const aimed = useFreshSignal(firstAim, matchAndSeat);
  /** The letter or the digit that waits for the other half of a coordinate. */
  const typed = useFreshSignal(() => "", matchAndSeat);
  /** A shot typed while the enemy is still placing. */
  const typedAhead = useFreshSignal<Square | null>(() => null, matchAndSeat);
  /** Shown in the status line until the aim moves or the match goes on. */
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
      play(squareName(square));
      return;
    }

    playSound(REFUSED);
    say(repeated ? text.repeated(squareName(square)) : describeTurn(view, players, language.value));
  }

  function switchRadar(): void {
    radarOn.value = !radarOn.value;
    remark.value = null;
    if (!radarOn.value) return;

    session?.markAssisted();
    say(text.radar.switchedOn);
  }

  function statusSentence(): string {
    if (typed.value) return text.typed(typed.value);
    const isPuzzleUntried = session?.plan.puzzle?.opening.length === landed.shots.length;
    if (isPuzzleUntried) return remark.value ?? text.puzzleOpening;

    const news = remark.value ?? describeLastShot(landed, language.value);
    const next = advice || (remark.value ? "" : describeTurn(landed, players, language.value));
    return `${news} ${next}`.trim();
  }

  function fireTyped(square: Square): void {
    viewpoint?.reveal(square);
    typedAhead.value = canAim ? null : square;
    if (canAim) fire(square);
    else say(text.placing.shotWaits(squareName(square)));
  }
  function onKey(typing: Typing): void {
    const named = typing.name ? cellOf(typing.name) : null;
    const { row = 0 } = named ?? typedPart(typing.typed);
    if (row >= SEA_SIZE) {
      typed.value = "";
      playSound(REFUSED);
    } else if (named) {
      fireTyped({ row, column: named.number });
    } else {
      playSound(TICK);
    }
  }

  const mayType = enabled && !view.outcome;
  useCellTyping({ typed, lastNumber: SEA_SIZE - 1, except: CAMERA_KEYS, onKey }, mayType);
  useLayoutEffect(() => {
    if (canAim && typedAhead.value) fireTyped(typedAhead.value);
  }, [canAim]);

  const solo = view.setup.mode === "solo";
  const hasBegun = canAim && (!solo || view.shots.length > 0);
  const canGiveUp = !view.outcome && (session ? hasBegun : isEveryoneSeated(players));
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
        {session?.plan.allowsHelp && (
          <Button
            label={text.radar.label}
            icon={RadarIcon}
            word={text.radar.label}
            pressed={radarOn.value}
            onClick={switchRadar}
          />
        )}
        <GiveUp disabled={!canGiveUp} onGiveUp={() => canGiveUp && play(RESIGN)} />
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

/** Keys start aiming at the middle. Touch starts with no aim, so that the first touch never fires. */
function firstAim(): Square | null {
  return device.peek() === "touch" ? null : MIDDLE;
}

function adviceOf({ chances, hint }: Radar): string {
  const percent = percentOf(chances[cellNamed(hint)]);
  return inLanguage(battleshipMessages).radar.advice(hint, percent);
}

/** The row or the column that half a coordinate names. */
function typedPart(typed: string): Partial<Square> {
  return isNumber(typed) ? { column: Number(typed) } : { row: rowOfLetter(typed) };
}
