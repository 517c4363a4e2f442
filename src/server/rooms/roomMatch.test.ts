import { expect, test } from "vitest";
import { countingGame } from "../../core/toyGame.testing.ts";
import { firstMatchRow, RoomMatch } from "./roomMatch.ts";

const OLD_GAME = countingGame({ version: 1, goal: 3 });
const GAME = { ...countingGame({ version: 2, goal: 10 }), earlierRules: [OLD_GAME] };

/** Both seats have moved, and the total is 3. */
async function readBack(row) {
  const moves = [
    { seat: 0, text: "2", id: "a", played_at: 0 },
    { seat: 1, text: "1", id: "b", played_at: 0 },
  ];
  const stored = new RoomMatch({ readMoves: async () => moves }, row, GAME, {});
  await stored.catchUp();
  return stored;
}

test("a match keeps the rules that it began with, and its rematch gets the latest", async () => {
  const old = await readBack(firstMatchRow("BCD234", OLD_GAME));
  expect(old.match.outcome.winners).toEqual([1]);
  expect(JSON.parse(old.recording(["", ""])).rules).toBe(1);

  const rematch = await readBack(old.nextMatchRow());
  expect(rematch.row).toMatchObject({ round: 2, rules: 2, guest_wins: 1 });
  expect(rematch.match.outcome).toBeNull();
});
