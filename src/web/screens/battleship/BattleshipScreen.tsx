import { useSignal } from "@preact/signals";
import { Compass, Crosshair, Flag } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { RESIGN, rowLetter } from "../../../core/notation.ts";
import { battleship } from "../../../games/battleship/game.ts";
import { type Square, squareName } from "../../../games/battleship/sea.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView, Shot } from "../../../games/battleship/view.ts";
import { startMatch } from "../../../library.ts";
import { battleshipMessages } from "../../../messages/battleship.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { announce } from "../../kit/announce.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import type { EndingProps } from "../../kit/frame/Ending.tsx";
import { GameFrame } from "../../kit/frame/GameFrame.tsx";
import { device } from "../../kit/input/controls.ts";
import { type SessionPlan, useSession } from "../../kit/session.ts";
import { inLanguage, reducedMotion } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Board } from "./Board.tsx";
import { enemyChart, MIDDLE } from "./chart.ts";
import { FleetList } from "./FleetList.tsx";
import { useBattleshipKeys } from "./keys.ts";
import { FLIGHT_MS } from "./scene/effects.ts";
import type { Viewpoint } from "./scene/viewpoint.ts";
import { SHOT_SOUNDS } from "./sounds.ts";

const SEAT = 0;

const plan: SessionPlan<BattleshipSetup, BattleshipView> = {
  game: battleship,
  newMatch: () => startMatch(battleship),
  category: ({ setup }) => `${setup.mode}/${setup.fleet}/${setup.touching ? "touching" : "apart"}`,
};

export function BattleshipScreen(): VNode {
  const text = inLanguage(battleshipMessages);
  const session = useSession(plan);
  const view = session.view(SEAT);
  const chart = useMemo(() => enemyChart(view), [view]);

  const [viewpoint, setViewpoint] = useState<Viewpoint | null>(null);
  const landed = useLanded(view, viewpoint !== null && !reducedMotion.value);
  const [aimed, setAimed] = useState(firstAim);
  const [repeated, setRepeated] = useState<string | null>(null);
  const typedRow = useSignal<number | null>(null);
  const aim = typedRow.value === null ? aimed : { ...(aimed ?? MIDDLE), row: typedRow.value };

  function aimAt(square: Square | null): void {
    typedRow.value = null;
    setRepeated(null);
    setAimed(square);
  }

  function fire(square: Square): void {
    const cell = squareName(square);
    const before = session.view(SEAT);
    if (before.outcome) return;

    aimAt(square);
    if (hasFiredAt(before, square)) {
      setRepeated(cell);
      playSound(REFUSED);
      announce(text.repeated(cell));
      return;
    }

    session.play(cell, SEAT);
    const shot = session.view(SEAT).shots[before.shots.length];
    playSound(SHOT_SOUNDS[shot.answer]);
    announce(shotSentence(shot));
  }

  function fireTyped(square: Square): void {
    viewpoint?.reveal(square);
    fire(square);
  }

  function playAgain(): void {
    aimAt(firstAim());
    session.restart();
  }

  function statusSentence(): string {
    if (typedRow.value !== null) return text.typed(rowLetter(typedRow.value));
    if (repeated) return text.repeated(repeated);

    const last = landed.shots.at(-1);
    return last ? shotSentence(last) : text.opening;
  }

  useBattleshipKeys({ viewpoint, typedRow, canFire: !view.outcome, onFire: fireTyped });

  const target = aim && !hasFiredAt(view, aim) ? aim : null;
  const homeView = viewpoint && (
    <Button
      label={text.homeView}
      icon={Compass}
      iconOnly="tight"
      onClick={() => viewpoint.goHome()}
    />
  );
  return (
    <GameFrame
      gameId="battleship"
      aspect={1.5}
      stats={[
        { label: text.shots, value: view.shots.length },
        { label: text.afloat, value: landed.afloat.length },
        { label: inLanguage(frameMessages).record, value: session.standing.best ?? "–" },
      ]}
      status={
        <>
          <FleetList view={landed} />
          <p class="status-line">{statusSentence()}</p>
        </>
      }
      actions={
        <>
          {homeView}
          {device.value === "touch" && (
            <Button
              main
              label={target ? text.fireAt(squareName(target)) : text.fire}
              icon={Crosshair}
              disabled={!target}
              onClick={() => target && fire(target)}
            />
          )}
          <Button
            label={text.giveUp}
            icon={Flag}
            disabled={view.shots.length === 0 || view.outcome !== null}
            onClick={() => session.play(RESIGN, SEAT)}
          />
        </>
      }
      help={text.help}
      ending={
        landed.outcome && {
          ...describeEnd(landed),
          record: { comparison: session.comparison, format: text.shotCount },
          onAgain: playAgain,
          actions: homeView,
        }
      }
    >
      <Board
        label={text.enemySea}
        chart={chart}
        aim={view.outcome ? null : aim}
        active={!view.outcome}
        onAim={aimAt}
        onPick={fire}
        onViewpoint={setViewpoint}
      />
    </GameFrame>
  );
}

/** Holds a new shot's answer back while its shell is in the air, so that words do not spoil it. */
function useLanded(view: BattleshipView, shellsFly: boolean): BattleshipView {
  const [earlier, setEarlier] = useState(view);
  const inFlight = shellsFly && view.shots.length > earlier.shots.length;

  useLayoutEffect(() => {
    const land = (): void => setEarlier(view);
    if (!inFlight) return land();

    const timer = setTimeout(land, FLIGHT_MS);
    return () => clearTimeout(timer);
  }, [view, inFlight]);

  return inFlight ? earlier : view;
}

/** Keys need a place to start from. A finger's first touch must never fire. */
function firstAim(): Square | null {
  return device.peek() === "touch" ? null : MIDDLE;
}

function hasFiredAt(view: BattleshipView, square: Square): boolean {
  return view.shots.some((shot) => shot.cell === squareName(square));
}

function shotSentence({ cell, answer, ship }: Shot): string {
  const text = inLanguage(battleshipMessages);
  if (ship) return text.sank(cell, text.ships[ship]);
  return answer === "hit" ? text.hit(cell) : text.missed(cell);
}

function describeEnd({
  shots,
  afloat,
}: BattleshipView): Pick<EndingProps, "mood" | "title" | "detail"> {
  const text = inLanguage(battleshipMessages);
  if (afloat.length > 0) {
    return { mood: "loss", title: text.gaveUp, detail: text.escaped(afloat.length) };
  }

  const hits = shots.filter((shot) => shot.answer !== "water").length;
  const percent = Math.round((100 * hits) / shots.length);
  return { mood: "win", title: text.won, detail: text.tally(shots.length, percent) };
}
