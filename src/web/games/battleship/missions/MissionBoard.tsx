import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { readCell } from "../../../../core/notation.ts";
import {
  CELL_NAMES,
  isAtSea,
  SEA_SIZE,
  type Square,
  squareName,
} from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { battleshipProgramMessages } from "../../../../messages/games/battleship/missionProgram.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { useCellTyping } from "../../../kit/input/useCellTyping.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import type { BoardProps } from "../../../play/missions/mission.ts";
import { type Chart, MIDDLE, type Overlay } from "../chart.ts";
import { seaColours } from "../colours.ts";
import { FlatShip } from "../FlatChart.tsx";
import { CELL } from "../flatShips.tsx";
import { type CellNotes, Sea } from "../Sea.tsx";
import { SHOT_SOUNDS } from "../sounds.ts";
import {
  cellsOf,
  charted,
  chartedShips,
  type PlainShip,
  type Scene,
  sharedCells,
  sticksOut,
} from "./scene.ts";
import "./missionBoard.css";

/** The game's flat sea. It sends `{ cell: "C5" }` or `{ button: "new" }`, and decides nothing. */
export function MissionBoard({ scene, send, isLive, takesKeys }: BoardProps<Scene>): VNode {
  const text = inLanguage(battleshipMessages);
  const [cursor, setCursor] = useState<Square | null>(null);
  const typed = useSignal("");
  const chart = useMemo(() => ({ shots: scene.marks, ships: chartedShips(scene) }), [scene]);
  const shared = useMemo(() => sharedCells(scene.ships), [scene]);
  const strays = scene.ships.filter(sticksOut);
  const active = isLive && takesKeys;

  function pick(square: Square): void {
    if (!isAtSea(square)) return;
    setCursor(square);
    send({ cell: squareName(square) });
  }

  function onKey({ name = "" }: { name?: string }): void {
    const named = readCell(name);
    if (named) pick({ row: named.row, column: named.number });
  }

  useCellTyping({ typed, lastNumber: SEA_SIZE - 1, onKey }, active);
  useShotSound(chart, isLive);

  return (
    <div class="mission-sea">
      <div class="mission-waters">
        <div class="battleship-board" data-look="flat">
          <Sea
            flat
            label={text.enemySea}
            chart={chart}
            overlay={overlayOf(scene, shared)}
            notes={faultNotes(shared, strays)}
            aim={isLive ? cursor : scene.target}
            cursor={cursor ?? MIDDLE}
            active={active}
            onAim={setCursor}
            onPick={pick}
          />
        </div>
      </div>
      {isLive && <Buttons scene={scene} send={send} />}
      <p role="status">{typed.value ? text.typed(typed.value) : scene.message}</p>
    </div>
  );
}

function Buttons({ scene, send }: Pick<BoardProps<Scene>, "scene" | "send">): VNode {
  const { board } = inLanguage(battleshipProgramMessages);
  const { newSea } = inLanguage(battleshipLessonMessages);
  const direction = scene.across ? board.across : board.down;
  return (
    <div class="mission-sea-buttons">
      <Button label={newSea} onClick={() => send({ button: "new" })} />
      <Button
        label={scene.placing ? direction : board.place}
        onClick={() => send({ button: scene.placing ? "turn" : "place" })}
      />
      <Button label={board.peek} pressed={scene.peeking} onClick={() => send({ button: "peek" })} />
    </div>
  );
}

function useShotSound({ shots }: Chart, isLive: boolean): void {
  const heard = useRef(shots.length);
  useEffect(() => {
    const last = shots.at(-1);
    if (isLive && last && shots.length > heard.current) playSound(SHOT_SOUNDS[last.answer]);
    heard.current = shots.length;
  }, [shots, isLive]);
}

function overlayOf({ ships, held }: Scene, shared: readonly string[]): Overlay {
  const clashing = ships
    .map(cellsOf)
    .filter((cells) => cells.some((cell) => shared.includes(cell)));
  return { held: held && cellsOf(held), misfits: clashing.flat() };
}

/** Draws what the game's chart never has to: a cell with two ships, and a ship beyond the edge. */
function faultNotes(shared: readonly string[], strays: readonly PlainShip[]): CellNotes {
  const { board } = inLanguage(battleshipProgramMessages);
  return {
    say(cell) {
      const name = CELL_NAMES[cell];
      if (shared.includes(name)) return board.shared;
      return strays.some((ship) => cellsOf(ship).includes(name)) ? board.outside : undefined;
    },
    draw: (cell) => (
      <>
        {cell === 0 && <StrayShips ships={strays} />}
        {shared.includes(CELL_NAMES[cell]) && <span class="shared-cell in-cell">!</span>}
      </>
    ),
  };
}

/** The picture is as large as cell A0, and the ships are drawn beyond it. */
function StrayShips({ ships }: { ships: readonly PlainShip[] }): VNode {
  return (
    <svg class="stray-ships penned" viewBox={`0 0 ${CELL} ${CELL}`} aria-hidden="true">
      {ships.map((ship, index) => (
        <FlatShip
          key={index}
          ship={charted(ship)}
          across={ship.across}
          berth={seaColours.value.flag}
        />
      ))}
    </svg>
  );
}
