import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { type TictactoeState, view } from "../../../../games/tictactoe/rules.ts";
import { frameMessages } from "../../../../messages/frame.ts";
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { BoardSlot } from "../../../play/lesson/BoardSlot.tsx";
import { Board, useCursor } from "../Board.tsx";
import { useMoveFeedback } from "../feedback.ts";
import { CELLS, openCells, positionAfter } from "./positions.ts";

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
          <div class="cell-notes" aria-hidden="true">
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
