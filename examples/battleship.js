// Batalha Naval: fire beside a ship that is hit but not sunk, and otherwise anywhere.
// To do better: every ship covers two cells or more, so half the sea is enough to search.
import { distance, hitsAfloat, openCells } from "recreio";

/**
 * @param {import("recreio").BattleshipView} view
 * @param {() => number} random
 */
export default function bot(view, random) {
  // In a duel the first move places the fleet: each ship's top or left cell, then h or v.
  if (view.phase === "placing") {
    if (view.setup.fleet === "small") return "B1h A5h D0v";
    return "B1h A5h D0v E8v J2h";
  }

  const hits = hitsAfloat(view);
  const besideHits = [];
  const others = [];
  for (const cell of openCells(view)) {
    if (isBeside(view, cell, hits)) {
      besideHits.push(cell);
    } else {
      others.push(cell);
    }
  }

  if (besideHits.length > 0) return pickOne(besideHits, random);
  return pickOne(others, random);
}

// A cell is a text such as "C5": row C, column 5.
/**
 * @param {import("recreio").BattleshipView} view
 * @param {string} cell
 * @param {string[]} hits
 */
function isBeside(view, cell, hits) {
  for (const hit of hits) {
    if (distance(view, cell, hit) === 1) return true;
  }
  return false;
}

/**
 * @param {string[]} cells
 * @param {() => number} random
 */
function pickOne(cells, random) {
  return cells[Math.floor(random() * cells.length)];
}
