import { expect, test } from "vitest";
import { bestCells } from "../../../games/battleship/bots/best.ts";
import { battleship } from "../../../games/battleship/game.ts";
import { cellNamed, knowledgeOf } from "../../../games/battleship/knowledge.ts";
import { scan } from "../../../games/battleship/radar.ts";
import { createBot, startMatch } from "../../../library.ts";
import { blipsOf } from "./chart.ts";

/** Checks the radar before each of the first `shots` that `shooter` fires. */
function checkRadarThrough(setup, seed, shooter, shots = 100) {
  const match = startMatch(battleship, setup, seed);
  const bot = createBot(battleship, shooter, seed);
  while (!match.outcome && match.moves.length < shots) {
    const view = match.view();
    const radar = scan(view);
    const [largest, ...others] = blipsOf(radar).sort((one, other) => other.radius - one.radius);
    const weights = [largest, ...others].map(({ cell }) => radar.weights[cellNamed(cell)]);

    expect(largest.cell).toBe(radar.hint);
    expect(others.every(({ radius }) => radius > 0 && radius < largest.radius)).toBe(true);
    expect(weights.every((weight, rank) => weight <= (weights[rank - 1] ?? 1) + 1e-6)).toBe(true);
    expect(bestCells(knowledgeOf(view))).toContain(cellNamed(radar.hint));
    match.play(bot(view));
  }
}

test("the radar's hint is its largest disc, and a shot that `best` would fire", () => {
  checkRadarThrough({}, 1, "best", 4);
});

test("that holds in every setup, after any shots", { tags: "slow" }, () => {
  for (const fleet of ["small", "classic"]) {
    for (const touching of [true, false]) {
      for (const [seed, shooter] of ["random", "easy", "medium", "best"].entries()) {
        checkRadarThrough({ fleet, touching }, seed, shooter);
      }
    }
  }
});

test.each(["small", "classic"])(
  "the opening's discs differ plainly, with the %s fleet",
  (fleet) => {
    const blips = blipsOf(scan(startMatch(battleship, { fleet }, 1).view()));
    const largest = Math.max(...blips.map(({ radius }) => radius));
    const underHalf = blips.filter(({ radius }) => radius < largest / 2);
    expect(underHalf.length).toBeGreaterThan(blips.length / 3);
  },
);
