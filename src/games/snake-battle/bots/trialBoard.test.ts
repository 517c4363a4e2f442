import { expect, test } from "vitest";
import { DIRECTIONS, neighbour } from "../../../core/grid.ts";
import { createRandom } from "../../../core/random.ts";
import { testSmallAndFull } from "../../../slow.testing.ts";
import { at, crowdedMatch, matchWith, movesFor } from "../boards.testing.ts";
import { resolveTurn } from "../turn.ts";
import { MAX_DEPTH, TrialBoard } from "./trialBoard.ts";

/** All that a search can read from a trial board. */
function picture(board) {
  const snakes = board.snakes.map(({ isAlive, trail, tail, head, stacked, health }) =>
    isAlive ? { cells: [...trail.slice(tail, head + 1)], stacked, health } : null,
  );
  const freeIn = Array.from(board.apples, (_, cell) => Math.max(0, board.freeIn(cell)));
  return JSON.stringify({ snakes, freeIn, apples: [...board.apples] });
}

/** The known difference: a head is where a snake lay that has just starved or left the board. */
function entersAVanishedBody({ snakes, turn, setup }) {
  const vanished = snakes
    .filter(({ out, exit }) => ["hunger", "edge"].includes(out) && exit.turn === turn - 1)
    .flatMap(({ exit }) => exit.body.slice(0, -1));
  const headOf = ({ body, exit, direction }) =>
    exit?.turn === turn - 1 ? neighbour(setup, exit.body[0], direction) : body[0];
  return snakes.some((snake) => vanished.includes(headOf(snake)));
}

testSmallAndFull(
  "a trial board plays turns as the rules do, and takes them back exactly",
  { small: 40, full: 200 },
  (rounds) => {
    const random = createRandom(1, "test");
    let compared = 0;

    for (let round = 0; round < rounds; round++) {
      let board = crowdedMatch(random).view();
      const trial = new TrialBoard(board);
      const history = [];

      while (trial.depth < MAX_DEPTH && board.snakes.some(({ out }) => !out)) {
        const moves = movesFor(board, random);
        for (const snake of trial.snakes) snake.move = DIRECTIONS.indexOf(moves[snake.seat]);
        history.push(picture(trial));
        trial.playTurn();
        board = resolveTurn(board, moves);

        if (entersAVanishedBody(board)) break;
        expect(picture(trial)).toBe(picture(new TrialBoard(board)));
        compared++;
      }

      while (history.length > 0) {
        trial.undoTurn();
        expect(picture(trial)).toBe(history.pop());
      }
    }
    expect(compared).toBeGreaterThan(5 * rounds);
  },
);

test("an apple on which two heads go out together is eaten, and comes back on undo", () => {
  const bodies = [
    [2, 1, 0],
    [4, 5, 6],
    [at(2, 6), at(1, 6), at(0, 6)],
  ];
  const trial = new TrialBoard(matchWith(bodies, { apples: [3] }).view());
  for (const snake of trial.snakes) snake.move = DIRECTIONS.indexOf("RLR"[snake.seat]);

  trial.playTurn();
  expect(trial.apples[3]).toBe(0);
  trial.undoTurn();
  expect(trial.apples[3]).toBe(1);
});
