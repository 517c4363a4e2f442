import { expect, test } from "vitest";
import { DIRECTIONS } from "../../../../../core/grid.ts";
import { runInNode, testBotMissions } from "../../../../play/missions/missions.testing.ts";
import { stepIn } from "./garden.ts";
import { firstBotMissions } from "./missions.ts";

const missionOf = (id) => firstBotMissions.find((mission) => mission.id === id);
const changed = (id, from, to) => missionOf(id).texts.en.solution.replace(from, to);

function bot(body, memory = "") {
  return `import { distance, freeSpace, isSafe, myCell, nextCell, position } from "recreio";
    ${memory}
    export default function (view) {
      const head = position(view, myCell(view));
      const apple = position(view, view.apple);
      const safe = ["L", "D", "R", "U"].filter((move) => isSafe(view, move));
      const far = (move) => distance(view, nextCell(view, move), view.apple);
      ${body}
    }`;
}

const ROWS_FIRST = bot(`if (apple.y !== head.y) return apple.y < head.y ? "U" : "D";
  return apple.x < head.x ? "L" : "R";`);
const GREEDY = bot('return safe.sort((a, b) => far(a) - far(b))[0] ?? "U";');

testBotMissions(firstBotMissions, {
  "first-step": {
    right: "export default () => 'u';",
    wrong: [
      [bot('return "C";'), 'answered `"C"`, which is not a move'],
      [bot('return "L";'), "cannot turn straight back"],
      [bot('return "D";'), "At step 2 it went down and hit the fence"],
      [bot("return U;"), "stopped with an error"],
    ],
  },
  "first-if": {
    right: bot('return isSafe(view, "U") ? "U" : "R";'),
    wrong: [
      [bot('if (isSafe(view, "R")) return "R";'), "At step 4 your bot gave no answer"],
      [bot('return view.steps < 3 ? "R" : "U";'), /board 2 of 3.*went right and hit a wall/s],
    ],
  },
  "first-compare": {
    right: bot('if (head.x < apple.x) return "R"; return apple.y > head.y ? "D" : "U";'),
    wrong: [
      [changed("first-compare", " < ", " > "), "smaller than the head's"],
      [changed("first-compare", "< myCell(view)", "< 20"), "board 4 of 4"],
    ],
  },
  "first-variable": {
    right: ROWS_FIRST,
    wrong: [
      [changed("first-variable", "apple.y", "0"), "board 3 of 4"],
      [changed("first-variable", "apple.x", "apple.y"), "Compare `head.x` with `apple.x`"],
    ],
  },
  "first-else": {
    right: ROWS_FIRST,
    wrong: [
      [changed("first-else", "apple.x < head.x", "apple.x > head.x"), "go left if"],
      [changed("first-else", 'return "R";', ""), /board 2 of 4.*gave no answer/s],
    ],
  },
  "first-list": {
    right: GREEDY,
    wrong: [
      [changed("first-list", "view.score", "view.steps"), "`view.score` says which"],
      [changed("first-list", ', "U"', ""), /no answer.*one move for each apple/s],
    ],
  },
  "first-loop": {
    right: bot("return safe[0];"),
    wrong: [
      [changed("first-loop", ', "L"', ""), "all four moves"],
      [changed("first-loop", "return move;", 'return "move";'), "which is not a move"],
    ],
  },
  "first-function": {
    right: GREEDY,
    wrong: [
      [changed("first-function", "after < now", "after > now"), "smaller than it is now"],
      [changed("first-function", "return after", "after"), "must `return`"],
    ],
  },
  "first-memory": {
    right: bot(
      `visits[myCell(view)]++;
      return safe.sort((a, b) => visits[nextCell(view, a)] - visits[nextCell(view, b)])[0];`,
      "const visits = Array(48).fill(0);",
    ),
    wrong: [
      [changed("first-memory", "visited.push", "const visited = []; visited.push"), "only there"],
      [changed("first-memory", "push(myCell(view))", "push(myCell)"), "After 40 steps"],
      [GREEDY, "After 40 steps"],
    ],
  },
  "first-space": {
    right: bot("return safe.sort((a, b) => freeSpace(view, b) - freeSpace(view, a))[0];"),
    wrong: [
      [changed("first-space", "bestSpace = space;", ""), /hit a wall.\nThe other way.*keep both/],
      [changed("first-space", "space > bestSpace", "space > 4"), "more room"],
      [GREEDY, "board 3 of 4"],
    ],
  },
});

function ordersOf(moves) {
  if (moves.length === 1) return [moves];
  return moves.flatMap((first) =>
    ordersOf(moves.filter((move) => move !== first)).map((rest) => [first, ...rest]),
  );
}

test.each(["first-function", "first-memory", "first-space"])(
  "in %s the new idea decides, and never the order of the moves",
  { tags: ["slow"] },
  async (id) => {
    const mission = missionOf(id);
    for (const order of ordersOf(DIRECTIONS)) {
      const judge = async (code) =>
        mission.check(await runInNode(code.replace(/\["U".*"L"\]/, JSON.stringify(order))));
      expect(await judge(mission.texts.en.solution), `${order}`).toBeNull();
      expect(await judge(mission.texts.en.starter), `${order}`).not.toBeNull();
    }
  },
);

/** The fewest steps to the apples that are left, if nothing were in the way. */
function stepsNeeded({ apples }, { apples: [apple], body }) {
  const stops = [body.head, ...apples.slice(apples.indexOf(apple))];
  const between = (a, b) => Math.abs((a % 8) - (b % 8)) + Math.abs((a >> 3) - (b >> 3));
  return stops.slice(1).reduce((sum, stop, index) => sum + between(stops[index], stop), 0);
}

/** Whether some list of moves wins all of these games, each a garden and a state in it. */
function oneListWins(games, stepsLeft) {
  const open = games.filter(([, state]) => state.apples.length > 0);
  if (open.length === 0) return true;
  if (open.some(([garden, state]) => state.crash || stepsNeeded(garden, state) > stepsLeft)) {
    return false;
  }
  return DIRECTIONS.some((move) => {
    const moved = open.map(([garden, state]) => [garden, stepIn(garden, state, move)]);
    return oneListWins(moved, stepsLeft - 1);
  });
}

test("a memorised list of moves wins the first mission alone", () => {
  const won = firstBotMissions.filter(({ gardens, opening }) => {
    const games = gardens.map((garden) => [garden, garden.start]);
    return oneListWins(games, opening().stepLimit);
  });
  expect(won.map(({ id }) => id)).toEqual(["first-step"]);
});

test("the first mission is at most five lines, and one letter away from its solution", () => {
  const { starter, solution } = firstBotMissions[0].texts.en;
  expect(starter.split("\n").length).toBeLessThanOrEqual(5);
  expect(starter.replace('"R"', '"U"')).toBe(solution);
});
