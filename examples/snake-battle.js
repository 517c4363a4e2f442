// Batalha de Cobrinhas: of the steps that hit nothing, take the one nearest an apple.
// To do better: keep away from the other heads, and count the room with freeSpace(view, move).
import { distance, isSafe, nearestApple, nextCell } from "recreio";

/** @param {import("recreio").SnakeBattleView} view */
export default function bot(view) {
  let bestMove = "U";
  let bestPrice = Infinity;

  for (const move of ["U", "D", "L", "R"]) {
    if (isSafe(view, move)) {
      const cell = nextCell(view, move);
      // The step with the smallest number here is the one taken.
      const price = distance(view, cell, nearestApple(view));
      if (price < bestPrice) {
        bestMove = move;
        bestPrice = price;
      }
    }
  }
  return bestMove;
}
