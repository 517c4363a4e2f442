// Jogo da Velha: win if you can, block if you must, and otherwise take the middle or any cell.
// To do better: look for a move that threatens to win in two places at once.
import { myMark, rivalMark, wouldWin } from "recreio";

/**
 * @param {import("recreio").TictactoeView} view
 * @param {() => number} random
 */
export default function bot(view, random) {
  for (const move of view.legal) {
    if (wouldWin(view, move, myMark(view))) return move;
  }
  for (const move of view.legal) {
    if (wouldWin(view, move, rivalMark(view))) return move;
  }
  if (view.legal.includes("B2")) return "B2";

  // Any free cell, picked at random.
  return view.legal[Math.floor(random() * view.legal.length)];
}
