import fc from "fast-check";
import { expect, test } from "vitest";
import { createBot, startMatch, tictactoe } from "../../../index.ts";
import { gridOf } from "../grid.ts";
import { MAKES_FIVE, MAKES_THREE } from "./patterns.ts";
import { Position } from "./position.ts";
import { twinsOf } from "./symmetry.ts";

const SETUPS = fc.constantFrom(
  { width: 15, height: 15, line: 5 },
  { width: 15, height: 3, line: 5 },
  { width: 6, height: 7, line: 4 },
  { width: 5, height: 5, line: 3 },
);

function factsOf(position) {
  const counts = [];
  for (let threat = MAKES_THREE; threat <= MAKES_FIVE; threat++) {
    counts.push(position.count(threat, 0), position.count(threat, 1));
  }
  const patterns = [...position.spots].map((spot) =>
    [0, 1].map((seat) => position.patternAt(spot, seat)),
  );
  return JSON.stringify({ worth: position.worth(), counts, patterns });
}

/** Counted on the lines of the rules, with none of the engine's tables. */
function winningCells({ setup, cells }, mark) {
  const lacking = gridOf(setup).lines.map((line) =>
    line.cells.filter((cell) => cells[cell] !== mark),
  );
  return new Set(lacking.filter((rest) => rest.length === 1 && !cells[rest[0]]).flat());
}

test("a position changed mark by mark is the same as a new one, and so is one taken back", () => {
  const property = fc.property(SETUPS, fc.nat(), (setup, seed) => {
    const match = startMatch(tictactoe, setup);
    const bot = createBot(tictactoe, "easy", seed);
    const position = new Position(match.view());
    const earlier = [];

    while (!match.outcome && earlier.length < 20) {
      const view = match.view();
      expect(factsOf(position)).toBe(factsOf(new Position(view)));
      expect(position.count(MAKES_FIVE, 0)).toBe(winningCells(view, "X").size);
      earlier.push(factsOf(position));
      match.play(bot(view));
      position.mark(position.spots[match.view().last]);
    }
    for (const facts of earlier.toReversed()) {
      position.takeBack();
      expect(factsOf(position)).toBe(facts);
    }
  });
  fc.assert(property, { numRuns: 8 });
});

test.each([
  [{ width: 5, height: 5 }, ["C3"], "A2 A4 B1 B5 D1 D5 E2 E4"],
  [{ width: 5, height: 5 }, ["C3", "B2"], "A2 B1"],
  [{ width: 5, height: 5 }, ["C3", "B2", "A4"], "A2"],
  [{ width: 5, height: 3 }, ["B3"], "A2 A4 C2 C4"],
])("on %o after %o, the twins of A2 are %s", (setup, moves, twins) => {
  const match = startMatch(tictactoe, setup);
  for (const move of moves) match.play(move);
  const { names } = gridOf(match.setup);
  expect(twinsOf(match.view(), 1).map((cell) => names[cell])).toEqual(twins.split(" "));
});
