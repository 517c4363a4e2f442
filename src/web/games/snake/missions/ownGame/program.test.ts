import { describe, expect, test } from "vitest";
import { DIRECTIONS } from "../../../../../core/grid.ts";
import { createRandom, randomBelow } from "../../../../../core/random.ts";
import { pilots } from "../../../../../games/snake/bots/pilots.ts";
import { play, start, view } from "../../../../../games/snake/rules.ts";
import { runInNode, testProgram } from "../../../../play/missions/missions.testing.ts";
import { missionProgram, wholeProgram } from "../../../../play/missions/program.ts";
import { partsIn } from "./checks.ts";
import { program } from "./program.ts";
import { GARDEN, isWhole, readScene } from "./scene.ts";

const solutionOf = (name) =>
  program.missions.find(({ id }) => id === `snake-${name}`).texts.en.solution;
const slip = (name, right, wrong) => solutionOf(name).replace(right, wrong);

testProgram(program, {
  "snake-turn": {
    right: `const BACK = { U: "D", D: "U", L: "R", R: "L" };
      const turn = (now, key) => (BACK[now] === key ? now : key);`,
    wrong: [
      [slip("turn", /.*"U" && .*/, ""), /turn\("U", "D"\)[\s\S]*straight back/],
      [slip("turn", "&&", "||"), "must be obeyed"],
      [slip("turn", "return key;", ""), "needs a `return`"],
    ],
  },
  "snake-head": {
    right: `function moveAhead(p) {
        p.x += { L: -1, R: 1 }[p.direction] ?? 0;
        p.y += { U: -1, D: 1 }[p.direction] ?? 0;
      }
      function followHead(h, key) { h.direction = turn(h.direction, key); moveAhead(h); }`,
    wrong: [
      [slip("head", "part.y - 1", "part.y + 1"), "grows downwards"],
      [slip("head", "moveAhead(head);", ""), "Call `moveAhead(head)`"],
      [slip("head", /(head.direction = .*)\n(.*)/, "$2 $1"), "must turn first"],
      [slip("head", "turn(head.direction, key)", "key"), "with `turn`"],
    ],
  },
  "snake-body": {
    right: `function followBody(part, lead) {
        const copy = { ...part };
        moveAhead(copy);
        Object.assign(part, copy, { direction: lead });
      }`,
    wrong: [
      ["function followBody(p, lead) { p.direction = lead; moveAhead(p); }", "before the corner"],
      ["function followBody(p) { moveAhead(p); }", "must take `lead`"],
    ],
  },
  "snake-tail": {
    right: `function follow(part, lead) {
        for (; part; part = part.next) {
          const old = part.direction;
          followBody(part, lead);
          lead = old;
        }
      }`,
    wrong: [
      [slip("tail", "part.direction", "lead"), "wrong `lead`"],
      [slip("tail", "follow(part.next", "followBody(part.next"), /Part 4[\s\S]*did not move/],
      [
        "function follow(p, lead) { followBody(p, lead); if (p.next) follow(p.next, p.direction); }",
        "before `followBody` changes it",
      ],
    ],
  },
  "snake-grow": {
    right: "function grow(tail, spot) { spot.next = null; tail.next = spot; }",
    wrong: [
      ["function grow(tail, spot) { tail.next = spot; }", "needs `next: null`"],
      [slip("grow", "spot.direction", "tail.direction"), "from `spot`"],
      [slip("grow", "null", "tail"), "needs `next: null`"],
      [slip("grow", "tail.next =", "tail ="), "as long as before"],
    ],
  },
  "snake-crash": {
    right: `const hits = (head, p) => p && ((p.x === head.x && p.y === head.y) || hits(head, p.next));
      const crashed = (h) => h.x < 0 || h.y < 0 || h.x > 11 || h.y > 7 || hits(h, h.next);`,
    wrong: [
      [slip("crash", ">= WIDTH", "> WIDTH"), "past the fence"],
      [slip("crash", "y < 0", "y <= 0"), "still on the board"],
      [slip("crash", "part !== null", "part.next !== null"), "the tail too"],
      [slip("crash", "&&", "||"), "also the same `y`"],
      [slip("crash", "= head.next", "= head"), "Start at `head.next`"],
    ],
  },
});

/** The scenes after each key, where a dot is a step with none. */
async function scenesOf(source, keys) {
  const code = await runInNode(source);
  await code.call("start", 1);
  const scenes = [];
  for (const key of keys) {
    scenes.push(readScene(await code.call("act", key === "." ? {} : { key })));
  }
  return scenes;
}

test("the finished game steps, grows and crashes as the real rules do", async () => {
  const code = await runInNode(wholeProgram(program, "en"));
  const random = createRandom(1, "keys");
  let apples = 0;
  for (let round = 0; round < 3; round++) {
    let scene = await code.call("act", { again: true });
    let state = start(GARDEN, round);
    while (!scene.over) {
      state = { ...state, apples: [scene.apple.y * GARDEN.width + scene.apple.x] };
      const strays = randomBelow(random, 12) === 0;
      const key = strays ? DIRECTIONS[randomBelow(random, 4)] : pilots.easy().steer(view(state, 0));
      state = play(state, 0, key);
      scene = await code.call("act", { key });
      expect(scene.parts).toEqual(partsIn(view(state, 0)));
      expect(scene.over).toBe(state.outcome !== null);
    }
    apples += scene.score;
  }
  expect(apples).toBeGreaterThan(8);
});

test("each mission's solution changes the game that is played", async () => {
  for (const mission of program.missions) {
    const { starter, solution } = mission.texts.en;
    const [broken, mended] = await Promise.all(
      [starter, solution].map((code) =>
        scenesOf(missionProgram(program, { mission, code, language: "en" }), "LR........."),
      ),
    );
    expect(mended, mission.id).not.toEqual(broken);
  }
});

describe("a twist is one change to the file", () => {
  const twisted = (from, to) => wholeProgram(program, "pt-BR").replace(from, to);

  test("an apple is worth three parts", async () => {
    const scenes = await scenesOf(twisted("game.toGrow + 1", "game.toGrow + 3"), ".....U..");
    expect(scenes.map(({ parts }) => parts.length)).toEqual([3, 3, 3, 3, 4, 5, 6, 6]);
    expect(scenes.every(isWhole)).toBe(true);
  });

  test("faster and faster", async () => {
    const scenes = await scenesOf(twisted("stepMs: 300", "stepMs: 300 - game.score * 20"), ".....");
    expect(scenes.map(({ stepMs }) => stepMs)).toEqual([300, 300, 300, 300, 280]);
  });

  test("through the fence", async () => {
    const wrap = "if (part.y < 0) part.y = HEIGHT - 1; if (part.y >= HEIGHT) part.y = 0;";
    const last = (await scenesOf(twisted("part.y - 1;", `part.y - 1; ${wrap}`), "U....")).at(-1);
    expect(last.parts.map(({ y }) => y)).toEqual([7, 0, 1]);
    expect([last.over, isWhole(last)]).toEqual([false, true]);
  });
});

test("a wild scene is bounded, and a broken snake is not whole", () => {
  const parts = [{ x: Number.NaN, y: 1 }, ...Array(5000).fill({ x: 1, y: 1, direction: 7 })];
  const scene = readScene({ width: 1e9, height: -3, stepMs: 0, parts, apple: "red" });
  expect(scene).toMatchObject({ width: 30, height: 2, stepMs: 60, apple: null });
  expect(scene.parts).toHaveLength(999);
  expect(isWhole(scene)).toBe(false);
});
