import { DIRECTIONS, neighbour, OUTSIDE } from "../../core/grid.ts";
import { pickOne, randomBelow } from "../../core/random.ts";
import { imagine } from "../../library.ts";
import { snakeBattle } from "./game.ts";

/** A cell of the 7×7 board. */
export const at = (x, y) => y * 7 + x;

/** A match on 7×7. Each snake is its body, or `{ body, health?, out? }`. */
export function matchWith(snakes, { apples = [], seed = 1, ...options } = {}) {
  const setup = { width: 7, height: 7, players: snakes.length, ...options };
  const filled = snakes
    .map((snake) => (Array.isArray(snake) ? { body: snake } : snake))
    .map((snake) => ({ health: 50, out: null, ...snake }));
  const view = { seat: 0, setup, outcome: null, turn: 5, apples, snakes: filled };
  return imagine(snakeBattle, view, seed);
}

/** A small, crowded board with hungry snakes, on which every way out is common. */
export function crowdedMatch(random) {
  const setup = { width: 7, height: 7, mode: pickOne(random, ["walls", "wrap"]) };
  const free = new Set(Array(49).keys());
  function take(cells) {
    const cell = pickOne(random, cells);
    free.delete(cell);
    return cell;
  }

  const snakes = Array.from({ length: 2 + randomBelow(random, 3) }, () => {
    const body = [take([...free])];
    for (let parts = 2 + randomBelow(random, 5); parts > 0; parts--) {
      const around = DIRECTIONS.map((direction) => neighbour(setup, body.at(-1), direction));
      const open = around.filter((cell) => cell !== OUTSIDE && free.has(cell));
      if (open.length > 0) body.push(take(open));
    }
    while (body.length < 3 || random() < 0.2) body.push(body.at(-1));
    return { body, health: pickOne(random, [1, 2, 3, 50, 50, 50]) };
  });
  const apples = Array.from({ length: randomBelow(random, 8) }, () => take([...free]));
  return matchWith(snakes, { apples, mode: setup.mode, seed: randomBelow(random, 1000) });
}

/** By seat. Most avoid an instant death, so that a match lasts some turns. */
export function movesFor(view, random) {
  return view.snakes.map(({ out }, seat) => {
    if (out || random() < 0.15) return pickOne(random, DIRECTIONS);
    return snakeBattle.bots.random(random)({ ...view, seat });
  });
}
