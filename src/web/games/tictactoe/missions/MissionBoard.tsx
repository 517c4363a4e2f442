/** The board that runs on the pupil's code. It knows no rule: it sends clicks and draws scenes. */
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { clamp } from "../../../../core/numbers.ts";
import { type Mark, type TictactoeView, view } from "../../../../games/tictactoe/rules.ts";
import { missionGameMessages } from "../../../../messages/games/tictactoe/missionGame.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Prose } from "../../../play/lesson/Lesson.tsx";
import type { BoardProps } from "../../../play/missions/mission.ts";
import { Board, useCursor } from "../Board.tsx";
import { BitTable } from "../lesson/BitTable.tsx";
import { CELLS, EMPTY, GRID } from "../lesson/positions.ts";
import { CELL, centreOf, markStrokes } from "../strokes.ts";
import { cellsIn, type Scene, SIDE } from "./scene.ts";
import "./missionBoard.css";

const BOARD_SIZE = SIDE * CELL;
/** Any number will do: it only varies how the marks are drawn. */
const PEN = 3;
const CELL_FRAME = { x: -45, y: -45, width: 90, height: 90, rx: 8 };
const SCORE_TEXTS = { "-1": "−1", 0: "±0", 1: "+1" };

function viewOf({ xs, os, result, cell }: Scene): TictactoeView {
  function markOn(each: number): Mark | null {
    if (cellsIn(xs).includes(each)) return "X";
    return cellsIn(os).includes(each) ? "O" : null;
  }
  const cells = CELLS.map(markOn);
  const lines = GRID.lines.map((line) => line.cells);
  const winningLines = lines.filter(
    (line) => result && cells[line[0]] && line.every((each) => cells[each] === cells[line[0]]),
  );
  return { ...view(EMPTY, 0), cells, last: cell, winningLines };
}

/** Scores that are all the same say nothing, and are what an unfinished `minimax` gives. */
function hasScores({ scores, result }: Scene): boolean {
  return !result && new Set(scores.filter((score) => score !== null)).size > 1;
}

export function MissionBoard({ scene, send, isLive, takesKeys }: BoardProps<Scene>): VNode {
  const text = inLanguage(missionGameMessages).board;
  const shown = useMemo(() => viewOf(scene), [scene]);
  const [cursor, setCursor] = useCursor(EMPTY.setup);
  const pointed = useRef<number[] | null>(null);

  function notePointer(event: MouseEvent & { currentTarget: HTMLElement }): void {
    const { left, top, width } = event.currentTarget.getBoundingClientRect();
    const point = [event.clientX - left, event.clientY - top];
    const byPointer = event.detail > 0;
    pointed.current = byPointer ? point.map((pixels) => (pixels * BOARD_SIZE) / width) : null;
  }

  /** A key clicks the middle of its cell. */
  function pick(cell: number): void {
    const [x, y] = centreOf(cell, SIDE).map((middle, axis) => {
      const place = Math.floor(pointed.current?.[axis] ?? middle);
      return clamp(place, middle - CELL / 2, middle + CELL / 2 - 1);
    });
    pointed.current = null;
    send({ x, y });
  }

  return (
    <div class="tictactoe-mission">
      <div class="mission-cells" onClickCapture={notePointer}>
        <Board
          view={shown}
          seed={PEN}
          open={isLive && !scene.result}
          cursor={cursor}
          takesKeys={takesKeys}
          onCursor={setCursor}
          onPick={pick}
        />
        <Notes scene={scene} />
      </div>
      <div class="mission-news" role="status">
        {isLive && newsOf(scene).map((news) => <Prose key={news} text={news} />)}
        {scene.expected.length > 0 && <p data-frame="expected">{text.expected}</p>}
        {scene.got.length > 0 && <p data-frame="got">{text.got}</p>}
      </div>
      <BitTable
        label={text.bitboards}
        cellNames={CELLS.map(String)}
        rows={[
          { name: "X", bits: BigInt(scene.xs), seat: 0 },
          { name: "O", bits: BigInt(scene.os), seat: 1 },
        ]}
        lit={scene.cell === null ? 0n : GRID.bits[scene.cell]}
      />
    </div>
  );
}

function newsOf(scene: Scene): string[] {
  const text = inLanguage(missionGameMessages).board;
  if (scene.result) return [text.results[scene.result], text.again];
  if (!scene.click) return [text.invitation];

  const news = [`\`cellAt(${scene.click.x}, ${scene.click.y})\` → ${scene.answer}`];
  if (scene.refused) news.push(text.refused);
  if (scene.games > 0) news.push(text.games(scene.games));
  if (hasScores(scene)) news.push(text.scores);
  return news;
}

/** Drawn over the board: the cells' numbers, the click, and what only wrong code can cause. */
function Notes({ scene }: { scene: Scene }): VNode {
  const { click, expected, got } = scene;
  const scores = hasScores(scene) ? scene.scores : [];
  const heldByBoth = cellsIn(scene.xs & scene.os);

  return (
    <svg
      class="mission-notes overlay"
      viewBox={`0 0 ${BOARD_SIZE} ${BOARD_SIZE}`}
      aria-hidden="true"
    >
      {CELLS.map((cell) => {
        const score = scores[cell] ?? null;
        return (
          <g key={cell} transform={`translate(${centreOf(cell, SIDE)})`}>
            <text x="-42" y="-22">
              {cell}
            </text>
            {score !== null && (
              <text class="score" x="43" y="41">
                {SCORE_TEXTS[score]}
              </text>
            )}
            {heldByBoth.includes(cell) && <path d={markStrokes("O", PEN + cell).join("")} />}
            {expected.includes(cell) && <rect class="expected" {...CELL_FRAME} />}
            {got.includes(cell) && <rect class="got" {...CELL_FRAME} />}
          </g>
        );
      })}
      {click && <circle class="click" cx={click.x} cy={click.y} r="7" />}
    </svg>
  );
}
