/** Cobrinha as a short program, whose parts the pupil writes. */
import { snakeLessonMessages } from "../../../../../messages/games/snake/lesson.ts";
import {
  type OwnSnakeMessages,
  ownSnakeMessages,
} from "../../../../../messages/games/snake/ownGame/game.ts";
import { ownSnakeMissions } from "../../../../../messages/games/snake/ownGame/missions.ts";
import { type Dictionary, inEachLanguage } from "../../../../../messages/language.ts";
import type { PartMission, Program } from "../../../../play/missions/mission.ts";
import {
  checkBody,
  checkCrash,
  checkGrow,
  checkHead,
  checkTail,
  checkTurn,
  PROBES,
} from "./checks.ts";
import { GARDEN, MOST_PARTS, readScene, type Scene, STEP_MS } from "./scene.ts";

function given({ comments }: OwnSnakeMessages): string {
  return `// ${comments.size}
const WIDTH = ${GARDEN.width};
const HEIGHT = ${GARDEN.height};
`;
}

function main({ comments }: OwnSnakeMessages): string {
  return `// ${comments.game}
let game;

export function start() {
  const tail = { x: 1, y: 4, direction: "R", next: null };
  const body = { x: 2, y: 4, direction: "R", next: tail };
  const head = { x: 3, y: 4, direction: "R", next: body };
  game = { head, apple: { x: 8, y: 4 }, score: 0, toGrow: 0, over: false };
  return scene();
}

// ${comments.partsOf}
function partsOf(head) {
  const parts = [];
  let part = head;
  while (part && parts.length < ${MOST_PARTS}) {
    parts.push(part);
    part = part.next;
  }
  return parts;
}

function copyOf(part) {
  return { x: part.x, y: part.y, direction: part.direction };
}

// ${comments.apple}
function newApple() {
  const parts = partsOf(game.head);
  const free = [];
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const taken = parts.some((part) => part.x === x && part.y === y);
      if (!taken) free.push({ x, y });
    }
  }
  if (free.length === 0) return null;
  return free[Math.floor(Math.random() * free.length)];
}

// ${comments.step}
function step(key) {
  const head = game.head;
  const tail = partsOf(head).pop();
  const spot = copyOf(tail);
  const before = partsOf(head).map(copyOf);

  followHead(head, key);
  follow(head.next, head.direction);

  const eats = head.x === game.apple.x && head.y === game.apple.y;
  if (eats) {
    game.score = game.score + 1;
    game.toGrow = game.toGrow + 1;
  }
  if (game.toGrow > 0) {
    grow(tail, spot);
    game.toGrow = game.toGrow - 1;
  }
  if (eats) game.apple = newApple();
  if (game.apple === null) game.over = true;

  // ${comments.crash}
  if (crashed(head)) {
    game.over = true;
    before[0].direction = head.direction;
    game.lastSeen = before;
  }
}

// ${comments.scene}
function scene() {
  return {
    width: WIDTH,
    height: HEIGHT,
    parts: game.lastSeen || partsOf(game.head).map(copyOf),
    apple: game.apple,
    score: game.score,
    over: game.over,
    stepMs: ${STEP_MS},
  };
}

// ${comments.act}
export function act(input) {
  if (input.again) return start();
  if (!game.over) step(input.key || game.head.direction);
  return scene();
}
`;
}

function translated<Text, Value>(
  texts: Dictionary<Text>,
  pick: (text: Text) => Value,
): Dictionary<Value> {
  return inEachLanguage((language) => pick(texts[language]));
}

function mission(
  name: keyof typeof ownSnakeMissions.en,
  provides: readonly string[],
  check: PartMission<Scene>["check"],
  topic: "calls" | "steering",
): PartMission<Scene> {
  return {
    id: `snake-${name}`,
    texts: translated(ownSnakeMissions, (texts) => texts[name]),
    lesson: {
      game: "snake",
      topic: translated(snakeLessonMessages, ({ topics }) => topics[topic].title),
    },
    provides,
    check,
  };
}

export const program: Program<Scene> = {
  given: translated(ownSnakeMessages, given),
  missions: [
    mission("turn", ["turn"], checkTurn, "steering"),
    mission("head", ["moveAhead", "followHead"], checkHead, "calls"),
    mission("body", ["followBody"], checkBody, "steering"),
    mission("tail", ["follow"], checkTail, "calls"),
    mission("grow", ["grow"], checkGrow, "calls"),
    mission("crash", ["crashed"], checkCrash, "steering"),
  ],
  main: translated(ownSnakeMessages, main),
  probes: PROBES,
  twists: translated(ownSnakeMessages, ({ twists }) => twists),
  readScene,
};
