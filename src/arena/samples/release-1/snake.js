// Cobrinha: of the steps that are safe right now, take the one nearest the apple.
// To do better: count the free cells that each step can reach, and avoid the dead ends.

const STEPS = [
  { move: "U", right: 0, down: -1 },
  { move: "D", right: 0, down: 1 },
  { move: "L", right: -1, down: 0 },
  { move: "R", right: 1, down: 0 },
];

/** @param {import("recreio").SnakeView} view */
export default function bot(view) {
  const { width, height } = view.setup;
  const head = placeOf(view.body[0], width);
  const apple = placeOf(view.apple ?? 0, width);
  // The tail moves on in the same step, so its cell is safe.
  const blocked = new Set([...view.walls, ...view.body.slice(0, -1)]);

  let best = { move: "U", distance: Infinity };
  for (const { move, right, down } of STEPS) {
    const x = head.x + right;
    const y = head.y + down;
    const outside = x < 0 || x >= width || y < 0 || y >= height;
    if (outside || blocked.has(y * width + x)) continue;

    // The step with the smallest number here is the one taken.
    const distance = Math.abs(apple.x - x) + Math.abs(apple.y - y);
    if (distance < best.distance) best = { move, distance };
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
