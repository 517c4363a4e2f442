// Caper: try leaps on a copy of the level, breadth first, until one gets out. Then follow that plan.
// To do better: try more angles and powers, and tell places apart more finely.
import { caper } from "recreio";

const ANGLES = [-85, -70, -55, -40, -25, -10, 10, 25, 40, 55, 70, 85];
const POWERS = [4, 7, 10, 13, 16];
const LEAPS = ANGLES.flatMap((angle) => POWERS.map((power) => `${angle}:${power}`));
const DOOR = 9;
// Places about this near each other count as one. A block is 4096 wide.
const NEAR = 4096;

// The file is loaded afresh for each match, so it can keep notes.
/** @type {string[]} */
let plan = [];

/** @param {import("recreio").CaperView} view */
export default function bot(view) {
  if (view.leaps === 0) plan = search(view.setup);
  return plan[view.leaps] ?? "resign";
}

/** @param {import("recreio").CaperSetup} setup */
function search(setup) {
  /** @type {{ state: unknown, leaps: string[] }[]} */
  const routes = [{ state: caper.start(setup, 0), leaps: [] }];
  const visited = new Set();

  // The list grows while it is read, so shorter routes come first.
  for (const route of routes) {
    for (const leap of LEAPS) {
      const state = caper.play(route.state, 0, caper.parseMove(leap));
      const { outcome, place, blocks } = caper.view(state, 0);
      if (outcome?.reason === "escaped") return [...route.leaps, leap];

      // A place is worth visiting again only once the doors have opened.
      const [x, y] = [Math.floor(place.x / NEAR), Math.floor(place.y / NEAR)];
      const spot = `${x} ${y} ${blocks.includes(DOOR)}`;
      if (outcome || visited.has(spot)) continue;
      visited.add(spot);
      routes.push({ state, leaps: [...route.leaps, leap] });
    }
  }
  return [];
}
