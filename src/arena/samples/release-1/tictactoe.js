// Jogo da Velha: win if you can, block if you must, and otherwise take the middle or any cell.
// To do better: look for a move that threatens to win in two places at once.

const DIRECTIONS = [
  { down: 0, right: 1 },
  { down: 1, right: 0 },
  { down: 1, right: 1 },
  { down: 1, right: -1 },
];

/**
 * @param {import("recreio").TictactoeView} view
 * @param {() => number} random
 */
export default function bot(view, random) {
  const [mine, theirs] = view.seat === 0 ? ["X", "O"] : ["O", "X"];

  const win = view.legal.find((move) => completesLine(view, move, mine));
  const block = view.legal.find((move) => completesLine(view, move, theirs));
  const middle = view.legal.find((move) => move === "B2");
  const any = view.legal[Math.floor(random() * view.legal.length)];

  // The first of these that exists.
  return win ?? block ?? middle ?? any;
}

// Whether a mark would win with a move such as "A3": row A, column 3.
/**
 * @param {import("recreio").TictactoeView} view
 * @param {string} move
 * @param {string} mark
 */
function completesLine({ setup, cells }, move, mark) {
  const row = move.charCodeAt(0) - "A".charCodeAt(0);
  const column = Number(move.slice(1)) - 1;

  /** @type {(down: number, right: number) => number} */
  const marksTowards = (down, right) => {
    for (let distance = 1; ; distance++) {
      const x = column + right * distance;
      const y = row + down * distance;
      if (x < 0 || x >= setup.width || cells[y * setup.width + x] !== mark) return distance - 1;
    }
  };

  return DIRECTIONS.some(
    ({ down, right }) => marksTowards(down, right) + 1 + marksTowards(-down, -right) >= setup.line,
  );
}
