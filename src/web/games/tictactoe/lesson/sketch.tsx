/** The lesson's boards: one to play on, and a thumbnail. */
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { Bitboard } from "../../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeState, view } from "../../../../games/tictactoe/rules.ts";
import { frameMessages } from "../../../../messages/frame.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { BoardSlot } from "../../../play/lesson/BoardSlot.tsx";
import { Board, useCursor } from "../Board.tsx";
import { useMoveFeedback } from "../feedback.ts";
import { CELL, centreOf, gridStrokes, markStrokes } from "../strokes.ts";
import { CELLS, EMPTY, GRID, openCells, positionAfter } from "./positions.ts";

const { width, height } = EMPTY.setup;
const RULINGS = gridStrokes(width, height, 0).join("");
const STROKES = [MARKS[0], MARKS[1]].map((mark) => markStrokes(mark, 0).join(""));

/** A game that is neither saved nor tallied. */
export interface Sketch {
  readonly moves: readonly number[];
  readonly state: TictactoeState;
  readonly cursor: number;
  readonly setCursor: (cell: number) => void;
  readonly setMoves: (moves: readonly number[]) => void;
  readonly play: (cell: number) => void;
}

/** Any number will do: it only varies how the marks are drawn. */
const PEN = 3;

interface PlayedBoardProps {
  readonly sketch: Sketch;
  readonly waiting?: boolean;
  /** Drawn over each cell, and hidden from screen readers. */
  readonly noteOn: (cell: number) => ComponentChildren;
}

/** The game's own board, with a lesson's notes on it. */
export function PlayedBoard({ sketch, waiting, noteOn }: PlayedBoardProps): VNode {
  const { state, cursor, setCursor, play } = sketch;
  const shown = useMemo(() => view(state, state.turn), [state]);
  const open = waiting ? [] : openCells(state);

  return (
    <BoardSlot onHover={setCursor}>
      {(takesKeys) => (
        <>
          <div class="cell-notes overlay" aria-hidden="true">
            {CELLS.map((cell) => (
              <div key={cell}>{noteOn(cell)}</div>
            ))}
          </div>
          <Board
            view={shown}
            seed={PEN}
            open={open.length > 0}
            cursor={cursor}
            takesKeys={takesKeys}
            onCursor={setCursor}
            onPick={(cell) => open.includes(cell) && play(cell)}
          />
        </>
      )}
    </BoardSlot>
  );
}

export function useSketch(opening: readonly number[]): Sketch {
  const [moves, setMoves] = useState(opening);
  const state = useMemo(() => positionAfter(moves), [moves]);
  const [cursor, setCursor] = useCursor(state.setup);
  useMoveFeedback(useMemo(() => view(state, state.turn), [state]));
  return { moves, state, cursor, setCursor, setMoves, play: (cell) => setMoves([...moves, cell]) };
}

export function SketchButtons({ moves, state, setMoves }: Sketch): VNode {
  return (
    <div class="lab-row">
      <Button label={inLanguage(frameMessages).undo} onClick={() => setMoves(moves.slice(0, -1))} />
      <Button
        label={inLanguage(tictactoeLessonMessages).clear}
        main={state.outcome !== null}
        onClick={() => setMoves([])}
      />
    </div>
  );
}

interface SmallBoardProps {
  readonly marks: readonly Bitboard[];
  /** The cells to highlight. */
  readonly lit?: Bitboard;
}

/** A thumbnail of two bitboards. */
export function SmallBoard({ marks, lit = 0n }: SmallBoardProps): VNode {
  return (
    <svg class="small-board" viewBox={`0 0 ${width * CELL} ${height * CELL}`} aria-hidden="true">
      {CELLS.map((cell) => {
        const bit = GRID.bits[cell];
        const seat = marks.findIndex((held) => held & bit);
        return (
          <g key={cell} transform={`translate(${centreOf(cell, width)})`}>
            {(lit & bit) !== 0n && <rect x="-42" y="-42" width="84" height="84" rx="14" />}
            {seat >= 0 && <path data-seat={seat} d={STROKES[seat]} />}
          </g>
        );
      })}
      <path d={RULINGS} />
    </svg>
  );
}
