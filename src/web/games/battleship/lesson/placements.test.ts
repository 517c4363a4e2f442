import { expect, test } from "vitest";
import { play, start } from "../../../../games/battleship/rules.ts";
import { squareOf } from "../../../../games/battleship/sea.ts";
import { parseSetup } from "../../../../games/battleship/setup.ts";
import { placesOf } from "../../../../games/battleship/ships.ts";
import { view } from "../../../../games/battleship/view.ts";
import { coverOf, placementsIn } from "./placements.ts";

test("the placements are those that no miss rules out, the ones over a wound included", () => {
  let state = start(parseSetup({ fleet: "classic" }), 1);
  const { fleet } = state.waters[1];
  const wound = fleet[0].cells[0];
  const misses = [0, 27, 44, 63, 98].filter(
    (cell) => !fleet.some((ship) => ship.cells.includes(cell)),
  );
  for (const cell of [wound, ...misses]) {
    state = play(state, 0, { type: "shot", square: squareOf(cell) });
  }

  const possible = fleet
    .flatMap(({ kind }) => placesOf(kind))
    .filter(({ cells }) => !cells.some((cell) => misses.includes(cell)));
  const counts = coverOf(placementsIn(view(state, 0)));
  expect(counts).toEqual(coverOf(possible));
  expect(counts[wound]).toBeGreaterThan(0);
  expect(counts[misses[0]]).toBe(0);
});
