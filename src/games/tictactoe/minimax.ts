/** The exact value of moves, by looking at every way that the game can go on. */
import { afterMove, freeCells, type Position, winsAt } from "./position.ts";

/** With more free cells than this, the whole tree is too large to walk for one move. */
export const MOST_FREE_CELLS = 9;

/** Gives a move's value for its player: 0 draws, above 0 wins, below 0 loses; larger is sooner. */
export type Judge = (position: Position, cell: number) => number;

/** A judge remembers the positions that it has met, so it serves one grid only. */
export function createJudge(): Judge {
  const known = new Map<bigint, number>();

  function valueOfMove(position: Position, cell: number): number {
    if (winsAt(position, cell)) return freeCells(position).length;
    return 0 - valueOfPosition(afterMove(position, cell));
  }

  function valueOfPosition(position: Position): number {
    const key = position.mine * (position.grid.full + 1n) + position.theirs;
    let value = known.get(key);
    if (value === undefined) {
      const values = freeCells(position).map((cell) => valueOfMove(position, cell));
      value = values.length > 0 ? Math.max(...values) : 0;
      known.set(key, value);
    }
    return value;
  }

  return valueOfMove;
}
