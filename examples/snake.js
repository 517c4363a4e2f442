// Cobrinha: step towards the apple if that is safe, and otherwise take any safe step.
// To do better: freeSpace(view, move) counts the room after a step. Avoid the dead ends.
import { isSafe, myCell, position } from "recreio";

/** @param {import("recreio").SnakeView} view */
export default function bot(view) {
  const head = position(view, myCell(view));
  return chaseApple(view, head);
}

/**
 * @param {import("recreio").SnakeView} view
 * @param {import("recreio").Position} head
 */
function chaseApple(view, head) {
  // x grows to the right, and y grows downwards.
  const apple = position(view, view.apple);
  if (apple.y < head.y && isSafe(view, "U")) return "U";
  if (apple.y > head.y && isSafe(view, "D")) return "D";
  if (apple.x < head.x && isSafe(view, "L")) return "L";
  if (apple.x > head.x && isSafe(view, "R")) return "R";

  if (isSafe(view, "U")) return "U";
  if (isSafe(view, "D")) return "D";
  if (isSafe(view, "L")) return "L";
  return "R";
}
