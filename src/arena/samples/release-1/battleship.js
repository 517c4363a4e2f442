// Batalha Naval: fire beside a ship that is hit but not sunk, and otherwise anywhere.
// To do better: every ship covers two cells or more, so half the sea is enough to search.

const ROWS = "ABCDEFGHIJ";
const CELLS = [...ROWS].flatMap((row) => Array.from({ length: 10 }, (_, column) => row + column));

// In a duel the first move places the fleet: each ship's top or left cell, then h or v.
const FLEET = ["B1h", "A5h", "D0v", "E8v", "J2h"];

/**
 * @param {import("recreio").BattleshipView} view
 * @param {() => number} random
 */
export default function bot(view, random) {
  if (view.phase === "placing") return FLEET.slice(0, view.afloat.length).join(" ");

  // The cells that have not been fired at.
  const tried = view.shots.map((shot) => shot.cell);
  const open = CELLS.filter((cell) => !tried.includes(cell));

  // Those beside a hit on a ship that is still afloat.
  const wrecks = view.sunk.flatMap((ship) => ship.cells);
  const hits = view.shots.filter(({ cell, answer }) => answer === "hit" && !wrecks.includes(cell));
  const besideHits = open.filter((cell) => hits.some((hit) => areNeighbours(cell, hit.cell)));

  const targets = besideHits.length > 0 ? besideHits : open;
  return targets[Math.floor(random() * targets.length)];
}

// A cell is a text such as "C5": row C, column 5.
/**
 * @param {string} one
 * @param {string} other
 */
function areNeighbours(one, other) {
  const rowsApart = Math.abs(ROWS.indexOf(one[0]) - ROWS.indexOf(other[0]));
  const columnsApart = Math.abs(Number(one[1]) - Number(other[1]));
  return rowsApart + columnsApart === 1;
}
