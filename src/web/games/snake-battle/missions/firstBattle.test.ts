import { testBotMissions } from "../../../play/missions/missions.testing.ts";
import { firstBattle } from "./firstBattle.ts";

const { starter, solution } = firstBattle.texts.en;

testBotMissions([firstBattle], {
  "first-battle": {
    right: `import { distance, freeSpace, isSafe, nearestApple, nextCell } from "recreio";
      export default function (view) {
        const far = (move) => distance(view, nextCell(view, move), nearestApple(view));
        const safe = ["L", "R", "U", "D"].filter((move) => isSafe(view, move));
        safe.sort((a, b) => freeSpace(view, b) - freeSpace(view, a) || far(a) - far(b));
        return safe[0] ?? "U";
      }`,
    wrong: [
      [solution.replace("nearestApple(view)", "view.apple"), "there is no `view.apple`"],
      [solution.replace("space - steps", "space + steps"), "far from the apple"],
      [starter.replace("return bestMove", "return bestPoints"), "which is not a move"],
      ['export default () => "U";', /Wins: 0.*\n.*isSafe/],
    ],
  },
});
