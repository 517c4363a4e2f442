import { useMemo, useState } from "preact/hooks";
import { type TictactoeState, view } from "../../../../games/tictactoe/rules.ts";
import { useMoveFeedback } from "../useMoveFeedback.ts";
import { positionAfter } from "./positions.ts";

/** A game that is neither saved nor tallied. */
export interface Sketch {
  readonly moves: readonly number[];
  readonly state: TictactoeState;
  readonly setMoves: (moves: readonly number[]) => void;
  readonly play: (cell: number) => void;
}

export function useSketch(opening: readonly number[]): Sketch {
  const [moves, setMoves] = useState(opening);
  const state = useMemo(() => positionAfter(moves), [moves]);
  useMoveFeedback(useMemo(() => view(state, state.turn), [state]));
  return { moves, state, setMoves, play: (cell) => setMoves([...moves, cell]) };
}
