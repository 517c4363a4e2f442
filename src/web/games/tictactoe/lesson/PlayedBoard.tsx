import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type TictactoeState, view } from "../../../../games/tictactoe/rules.ts";
import { BoardSlot } from "../../../play/lesson/BoardSlot.tsx";
import { Board } from "../Board.tsx";
import { CELLS, openCells } from "./positions.ts";

/** Any number will do: it only varies how the marks are drawn. */
const PEN = 3;

interface PlayedBoardProps {
  readonly state: TictactoeState;
  readonly waiting?: boolean;
  readonly cursor: number;
  readonly onCursor: (cell: number) => void;
  readonly onMove: (cell: number) => void;
  /** Drawn over each cell, and hidden from screen readers. */
  readonly noteOn: (cell: number) => ComponentChildren;
}

/** The game's own board, with a lesson's notes on it. */
export function PlayedBoard(props: PlayedBoardProps): VNode {
  const { state, waiting, cursor, onCursor, onMove, noteOn } = props;
  const shown = useMemo(() => view(state, state.turn), [state]);
  const open = waiting ? [] : openCells(state);

  return (
    <BoardSlot onHover={onCursor}>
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
            onCursor={onCursor}
            onPick={(cell) => open.includes(cell) && onMove(cell)}
          />
        </>
      )}
    </BoardSlot>
  );
}
