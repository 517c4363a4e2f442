/** Where the doodles of a win go, so that they leave its lines in sight. All is in cells. */
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";

export interface Spot {
  /** The centre, from the board's top left corner. */
  readonly x: number;
  readonly y: number;
  readonly radius: number;
}

/** How far a winning mark, and the loop round it, reach from the middle of its cell. */
const MARK_REACH = 0.5;
/** Spots are tried at this many steps along each side of the board. */
const STEPS = 24;
/** The largest trophy and star, as radii and as shares of the board's shorter side. */
const TROPHY_SHARE = 0.27;
const STAR_SHARE = 0.065;
const STARS = 9;

/** The trophy takes the largest free spot, and each star the best one that is left. */
export function layOutWin(
  setup: TictactoeSetup,
  winningCells: readonly number[],
): { trophy: Spot; stars: Spot[] } {
  const side = Math.min(setup.width, setup.height);
  const marks = winningCells.map((cell) => ({
    x: (cell % setup.width) + 0.5,
    y: Math.floor(cell / setup.width) + 0.5,
    radius: MARK_REACH,
  }));

  const trophy = freeSpot(setup, marks, side * TROPHY_SHARE, marks[Math.floor(marks.length / 2)]);
  const taken = [...marks, trophy];
  const stars: Spot[] = [];
  for (let index = 0; index < STARS; index++) {
    const star = freeSpot(setup, taken, side * STAR_SHARE, marks[index % marks.length]);
    stars.push(star);
    // A wider claim keeps the stars apart.
    taken.push({ ...star, radius: 2 * star.radius });
  }
  return { trophy, stars };
}

/** The largest circle, up to `maxRadius`, that touches nothing. Of equals, the nearest to `near`. */
function freeSpot(
  { width, height }: TictactoeSetup,
  taken: readonly Spot[],
  maxRadius: number,
  near: Spot,
): Spot {
  let best: Spot = { x: 0, y: 0, radius: 0 };
  for (let row = 1; row < STEPS; row++) {
    for (let column = 1; column < STEPS; column++) {
      const x = (width * column) / STEPS;
      const y = (height * row) / STEPS;
      const gaps = taken.map((other) => distance({ x, y }, other) - other.radius);
      const spot = { x, y, radius: Math.min(maxRadius, x, y, width - x, height - y, ...gaps) };
      const isNearer = spot.radius === best.radius && distance(spot, near) < distance(best, near);
      if (spot.radius > best.radius || isNearer) best = spot;
    }
  }
  return best;
}

function distance(from: Omit<Spot, "radius">, to: Spot): number {
  return Math.hypot(from.x - to.x, from.y - to.y);
}
