/** Walks over a board's cells, as lines to draw. */
import type { SnakeSetup } from "../../../../games/snake/board.ts";
import type { Tour } from "../../../../games/snake/bots/tour.ts";
import { centreOf, marginOf } from "../../../kit/garden/layout.ts";

/** Gives an SVG the same cells as the game's board. */
export function viewBoxOf(setup: SnakeSetup): string {
  const margin = marginOf(setup);
  return `${-margin} ${-margin} ${setup.width + 2 * margin} ${setup.height + 2 * margin}`;
}

/** The closed walks that `next` makes. A tour makes one. */
export function loopsOf(next: Tour): number[][] {
  const unvisited = new Set(next.keys());
  const loops: number[][] = [];
  for (const first of unvisited) {
    const loop: number[] = [];
    for (let cell = first; unvisited.delete(cell); cell = next[cell]) loop.push(cell);
    loops.push(loop);
  }
  return loops;
}

/** In SVG's notation. */
export function outlineOf(setup: SnakeSetup, loop: readonly number[]): string {
  const corners = loop.map((cell) => centreOf(setup, cell)).map(({ x, y }) => `${x} ${y}`);
  return `M${corners.join("L")}Z`;
}
