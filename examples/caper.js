// Caper: try leaps in your head, and leaps after those, until one gets out. Then follow that plan.
// To do better: try more angles and powers, and tell places apart more finely.
import { tryLeap } from "recreio";

const ANGLES = [-85, -70, -55, -40, -25, -10, 10, 25, 40, 55, 70, 85];
const POWERS = [4, 7, 10, 13, 16];
const DOOR = 9;
// Places about this near each other count as one. A block is 4096 wide.
const NEAR = 4096;

// The file is loaded afresh for each match, so it can keep notes.
/** @type {string[]} */
let plan = [];

/** @param {import("recreio").CaperView} view */
export default function bot(view) {
  if (view.leaps === 0) plan = search(view);
  if (view.leaps < plan.length) return plan[view.leaps];
  return "resign";
}

/** @param {import("recreio").CaperView} start */
function search(start) {
  /** @type {{ end: import("recreio").CaperView, leaps: string[] }[]} */
  const routes = [{ end: start, leaps: [] }];
  /** @type {string[]} */
  const visited = [];

  // The list grows while it is read, so shorter routes come first.
  for (const route of routes) {
    for (const angle of ANGLES) {
      for (const power of POWERS) {
        const leap = `${angle}:${power}`;
        const after = tryLeap(route.end, leap);
        if (after.flight.ending === "escaped") return route.leaps.concat(leap);

        if (after.flight.ending === "rested" && !visited.includes(spotOf(after))) {
          visited.push(spotOf(after));
          routes.push({ end: after, leaps: route.leaps.concat(leap) });
        }
      }
    }
  }
  return [];
}

// A place is worth visiting again only once the doors have opened.
/** @param {import("recreio").CaperView} view */
function spotOf(view) {
  const x = Math.floor(view.place.x / NEAR);
  const y = Math.floor(view.place.y / NEAR);
  return `${x} ${y} ${view.blocks.includes(DOOR)}`;
}
