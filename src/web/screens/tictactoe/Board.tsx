import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type Mark, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { tictactoeMessages } from "../../../messages/tictactoe.ts";
import { CellGrid } from "../../kit/frame/CellGrid.tsx";
import { inLanguage } from "../../kit/settings.ts";
import { CELL, centreOf, gridStrokes, markStrokes, strikeStroke } from "./strokes.ts";
import { useTypedCell } from "./useTypedCell.ts";
import "./board.css";

interface BoardProps {
  readonly view: TictactoeView;
  /** Varies the handwriting. */
  readonly seed: number;
  /** Whether a mark can be made now, and so is previewed under the pointer. */
  readonly open: boolean;
  readonly onMove: (move: string) => void;
}

function Strokes({ paths }: { paths: readonly string[] }): VNode {
  return (
    <>
      {paths.map((path, order) => (
        <path key={path} d={path} pathLength="1" style={{ "--order": order }} />
      ))}
    </>
  );
}

function Preview({ mark }: { mark: Mark }): VNode {
  return (
    <svg class="preview" data-mark={mark} viewBox="-50 -50 100 100" aria-hidden="true">
      <path d={markStrokes(mark, 0).join("")} />
    </svg>
  );
}

/** Draws a view as if by hand, and reports the cells that the player picks. */
export function Board({ view, seed, open, onMove }: BoardProps): VNode {
  const { width, height } = view.setup;
  const { names } = gridOf(view.setup);
  const { empty } = inLanguage(tictactoeMessages);
  const [cursor, setCursor] = useState(Math.floor(height / 2) * width + Math.floor(width / 2));

  function pick(cell: number): void {
    setCursor(cell);
    onMove(names[cell]);
  }
  useTypedCell(view.setup, pick);

  return (
    <div class="tictactoe-board" style={{ "--shape": width / height }}>
      <svg key={seed} viewBox={`0 0 ${width * CELL} ${height * CELL}`} aria-hidden="true">
        <g class="strike">
          <Strokes paths={view.winningLines.map((cells) => strikeStroke(cells, width))} />
        </g>
        <g class="rulings">
          <Strokes paths={gridStrokes(width, height, seed)} />
        </g>
        {view.cells.map(
          (mark, cell) =>
            mark && (
              <g
                key={names[cell]}
                data-mark={mark}
                transform={`translate(${centreOf(cell, width)})`}
              >
                <Strokes paths={markStrokes(mark, seed + cell)} />
              </g>
            ),
        )}
      </svg>
      <CellGrid
        label={inLanguage(frameMessages).board}
        columns={width}
        names={view.cells.map((mark, cell) => `${names[cell]}, ${mark ?? empty}`)}
        cursor={cursor}
        onCursor={setCursor}
        onPick={pick}
        content={(cell) => open && !view.cells[cell] && <Preview mark={MARKS[view.turn]} />}
      />
    </div>
  );
}
