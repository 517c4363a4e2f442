import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { Arrival } from "../../../../games/caper/flight.ts";
import { COLUMNS, columnOf, isOnSheet, ROWS, rowOf } from "../../../../games/caper/level.ts";
import { BLOCK, HEIGHT } from "../../../../games/caper/tuning.ts";
import { describeFlight } from "../../../../messages/games/caper/flights.ts";
import { caperCheckMessages } from "../../../../messages/games/caper/missionChecks.ts";
import { announce } from "../../../kit/announce.ts";
import { device } from "../../../kit/input/controls.ts";
import { inLanguage, language } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import type { BoardProps } from "../../../play/missions/mission.ts";
import type { Aim } from "../aim.ts";
import { Board } from "../Board.tsx";
import { RING_VIEW_BOX, RingCell } from "../RingCell.tsx";
import { Slingshot } from "../Slingshot.tsx";
import { soundOf } from "../sounds.ts";
import { useAim } from "../useAim.ts";
import { arrivalOf, isKnown, RINGED_CELLS, type Scene } from "./scene.ts";
import "./missionBoard.css";

const TICKS_BETWEEN_DOTS = 4;

/** The latest scene that has a flight of its own. The answer to an aim only repeats the last one. */
function useFlown(scene: Scene): Scene {
  const flown = useRef(scene);
  if (scene.preview.length === 0 || scene.leaps !== flown.current.leaps) flown.current = scene;
  return flown.current;
}

/** Asks about one aim at a time, so that a leap never waits behind a queue of them. */
function useAimSender(aim: Aim | null, scene: Scene, send: BoardProps["send"]): void {
  const asked = useRef<{ aim: Aim; scene: Scene } | null>(null);
  useEffect(() => {
    if (!aim) asked.current = null;
    const last = asked.current;
    const isAnswered = last?.scene !== scene;
    const isSame = last?.aim.angle === aim?.angle && last?.aim.power === aim?.power;
    if (!aim || !isAnswered || isSame) return;

    asked.current = { aim, scene };
    send({ type: "aim", ...aim });
  }, [aim?.angle, aim?.power, scene]);
}

/** The game's own board and aiming, on the flights that the pupil's program makes. */
export function MissionBoard({ scene, send, isLive, takesKeys }: BoardProps<Scene>): VNode {
  const text = inLanguage(caperCheckMessages).board;
  const area = useRef<HTMLDivElement>(null);
  const flown = useFlown(scene);
  const view = useMemo(() => arrivalOf(flown), [flown]);
  const landed = useSignal<Arrival | null>(null);
  const isFlying = isLive && landed.value !== view;
  const canLeap = isLive && flown.ending === "rested";

  function finishFlight(): boolean {
    if (landed.value === view) return false;
    landed.value = view;
    if (canLeap && flown.leaps > 0) announce(describeFlight(view, language.value));
    return true;
  }

  /** A press ends the flight being shown, or else starts again a game that is over. */
  function skipOrRestart(): boolean {
    if (finishFlight()) return true;
    if (!canLeap) send({ type: "again" });
    return !canLeap;
  }

  const { aim, pull } = useAim(
    {
      canLeap: () => canLeap,
      skipFlight: skipOrRestart,
      leap: (leap) => send({ type: "leap", ...leap }),
    },
    { element: area, takesKeys },
  );

  const isAiming = canLeap && !isFlying;
  const hasPreview = isAiming && aim.power !== null;
  useAimSender(hasPreview ? aim : null, scene, send);

  // The score waits for the flight, or it would give away how that ends.
  const score = useRef(text.score(0, 0));
  if (!isFlying) score.current = text.score(flown.leaps, flown.gems);
  const help = takesKeys && device.value === "keyboard" ? text.keys : text.pointer;
  let status = help.aim;
  if (flown.ending !== "rested" && !isFlying)
    status = `${text.endings[flown.ending]} ${help.again}`;

  return (
    <div class="caper-mission" ref={area} data-live={isLive}>
      <div class="ring">
        <div class="ring-sheet">
          <Board
            view={view}
            playing={isFlying}
            aim={isAiming ? aim : null}
            previewTicks={0}
            onEvent={(event) => flown.leaps > 0 && playSound(soundOf(event, view.blocks))}
            onPlayed={finishFlight}
          />
        </div>
        <Marks scene={flown} preview={hasPreview ? scene.preview : []} />
      </div>
      {isLive && (
        <p>
          <span>{score.current}</span>
          <span role="status">{status}</span>
        </p>
      )}
      {pull && <Slingshot pull={pull} taut={aim.power !== null} />}
    </div>
  );
}

/** What the game's painters do not draw. Sizes are in blocks. */
function Marks({ scene, preview }: { scene: Scene; preview: Scene["preview"] }): VNode {
  const { ring, blocks, mark } = scene;
  const dots = preview.filter((_, tick) => tick > 0 && tick % TICKS_BETWEEN_DOTS === 0);
  return (
    <svg class="penned" viewBox={RING_VIEW_BOX} aria-hidden="true">
      {RINGED_CELLS.map((cell, index) => {
        const verdict = ring[index] ?? "sheet";
        if (verdict !== "sheet") return <RingCell key={index} {...cell} verdict={verdict} />;
        if (isOnSheet(cell.column, cell.row)) return null;
        return (
          <circle key={index} class="blank" cx={cell.column + 0.5} cy={cell.row + 0.5} r="0.07" />
        );
      })}
      {blocks.map((code, cell) => !isKnown(code) && <Portal key={cell} cell={cell} code={code} />)}
      {dots.map(([x, y], index) => (
        <circle key={index} class="dot" cx={x} cy={y - HEIGHT / BLOCK / 2} r="0.1" />
      ))}
      {mark && (
        <g class="marked">
          <path d={`M${mark.column + 0.5} -1V${ROWS + 1}M-1 ${mark.row + 0.5}H${COLUMNS + 1}`} />
          <rect x={mark.column} y={mark.row} width="1" height="1" rx="0.15" />
        </g>
      )}
    </svg>
  );
}

/** A kind of block that the pupil made up, or something that is no code at all. */
function Portal({ cell, code }: { cell: number; code: number | null }): VNode {
  return (
    <g class="portal" transform={`translate(${columnOf(cell) + 0.5} ${rowOf(cell) + 0.5})`}>
      {code !== null && <circle r="0.46" />}
      <text transform="scale(0.04)">{code ?? "?"}</text>
    </g>
  );
}
