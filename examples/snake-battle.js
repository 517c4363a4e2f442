// Batalha de Cobrinhas: of the steps that hit nothing, take the one nearest an apple.
// To do better: keep away from the other heads, and count the space that each step leaves.

const STEPS = [
  { move: "U", right: 0, down: -1 },
  { move: "D", right: 0, down: 1 },
  { move: "L", right: -1, down: 0 },
  { move: "R", right: 1, down: 0 },
];

/** @param {import("recreio").SnakeBattleView} view */
export default function bot(view) {
  const { width, height, mode } = view.setup;
  const me = view.snakes[view.seat];
  const head = placeOf(me.body[0], width);
  // Each tail moves on in the same turn, so its cell is safe.
  const blocked = new Set(view.snakes.flatMap((snake) => snake.body.slice(0, -1)));

  let best = { move: "U", cost: Infinity };
  for (const { move, right, down } of STEPS) {
    const x = head.x + right;
    const y = head.y + down;
    const outside = x < 0 || x >= width || y < 0 || y >= height;
    // With no fence, a step over one edge comes back at the other.
    const cell = ((y + height) % height) * width + ((x + width) % width);
    if ((outside && mode === "walls") || blocked.has(cell)) continue;

    const toApples = view.apples.map((apple) => distance(cell, apple, width));
    // The step with the smallest number here is the one taken.
    const cost = Math.min(100, ...toApples);
    if (cost < best.cost) best = { move, cost };
  }
  return best.move;
}

// Cells are numbered row by row, from 0 at the top left.
/**
 * @param {number} cell
 * @param {number} width
 */
function placeOf(cell, width) {
  return { x: cell % width, y: Math.floor(cell / width) };
}

// The steps between two cells, without crossing an edge.
/**
 * @param {number} one
 * @param {number} other
 * @param {number} width
 */
function distance(one, other, width) {
  const from = placeOf(one, width);
  const to = placeOf(other, width);
  return Math.abs(from.x - to.x) + Math.abs(from.y - to.y);
}
