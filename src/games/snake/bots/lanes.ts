/**
 * The board cut into 2×2 blocks with one-way lanes. From each cell a lane goes `around` its block,
 * and another `across` into the next block.
 *
 * Between two blocks is a gate, used by one cell on each side. If it is open both go across, and if
 * shut both go around. When the open gates form a spanning tree of the blocks, the lanes join into
 * one tour of every cell. The shut gates then form a tree too, between the posts at the blocks'
 * corners: a snake on the tour has the blocks' tree on one side and the posts' on the other.
 */
import { OUTSIDE } from "../../../core/grid.ts";
import { DisjointSets } from "./disjointSets.ts";
import { type Ground, WAYS } from "./ground.ts";

/** All by cell. Blocks and posts are numbered together, and are both called vertices. */
export interface Lanes {
  readonly ground: Ground;
  readonly around: Int16Array;
  /** `OUTSIDE` where there is a wall and so no gate. */
  readonly across: Int16Array;
  /** The same two lanes backwards: the cells from which they come. */
  readonly aroundFrom: Int16Array;
  readonly acrossFrom: Int16Array;
  readonly gate: Int16Array;
  readonly block: Int16Array;
  /** The post at the cell's outer corner. Posts along one wall are one post. */
  readonly post: Int16Array;
  readonly vertexCount: number;
}

/** The way around, as an index in `DIRECTIONS`, for a block's four cells in reading order. */
const CLOCKWISE = [1, 2, 0, 3];
const ANTICLOCKWISE = [2, 3, 1, 0];

/** The two ways to lay the lanes out. */
export function lanesOf(ground: Ground): Lanes[] {
  return [layLanes(ground, CLOCKWISE, WAYS - 1), layLanes(ground, ANTICLOCKWISE, 1)];
}

/** `outward` is the quarter turns from going around to going across. */
function layLanes(ground: Ground, waysAround: readonly number[], outward: number): Lanes {
  const { width, height, wraps, floor, exits } = ground;
  const [around, across, aroundFrom, acrossFrom, gate, block, post] = Array.from(
    { length: 7 },
    () => new Int16Array(width * height).fill(OUTSIDE),
  );
  const postsPerRow = width / 2 + (wraps ? 0 : 1);
  const postRows = height / 2 + (wraps ? 0 : 1);
  const blockCount = (width * height) / 4;
  const vertexCount = blockCount + postsPerRow * postRows;

  for (const cell of floor) {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const way = waysAround[(y % 2) * 2 + (x % 2)];
    around[cell] = exits[cell * WAYS + way];
    across[cell] = exits[cell * WAYS + ((way + outward) % WAYS)];
    aroundFrom[around[cell]] = cell;
    if (across[cell] !== OUTSIDE) acrossFrom[across[cell]] = cell;
    block[cell] = (y >> 1) * (width / 2) + (x >> 1);
    post[cell] =
      blockCount + (((y + 1) >> 1) % postRows) * postsPerRow + (((x + 1) >> 1) % postsPerRow);
  }

  const walls = new DisjointSets(vertexCount);
  for (const cell of floor) {
    if (across[cell] === OUTSIDE) walls.join(post[cell], post[around[cell]]);
    // The gate's two cells have the same two exits.
    else gate[cell] = Math.min(around[cell], across[cell]);
  }
  for (const cell of floor) post[cell] = walls.find(post[cell]);

  return { ground, around, across, aroundFrom, acrossFrom, gate, block, post, vertexCount };
}
