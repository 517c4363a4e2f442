/** Jogo da Velha as a short program, whose functions the pupil writes one mission at a time. */
import { tictactoeLessonMessages } from "../../../../messages/games/tictactoe/lesson.ts";
import { missionGameMessages } from "../../../../messages/games/tictactoe/missionGame.ts";
import {
  type TictactoeMissionName,
  tictactoeMissionMessages,
} from "../../../../messages/games/tictactoe/missions.ts";
import type { Dictionary, Language } from "../../../../messages/language.ts";
import type { PartMission, Program } from "../../../play/missions/mission.ts";
import * as checks from "./checks.ts";
import { readScene, type Scene } from "./scene.ts";

/** Stands in a part's code where the starter and the solution differ. */
const GAP = "GAP";

interface Part {
  readonly id: string;
  readonly words: TictactoeMissionName;
  readonly provides: string;
  readonly topic: "bitboards" | "masks" | "tree" | "proof";
  readonly check: PartMission<Scene>["check"];
  readonly code: string;
  /** The lines that fill the gap in the starter, and in the solution. */
  readonly broken: readonly string[];
  readonly mended: readonly string[];
}

const PARTS: readonly Part[] = [
  {
    id: "tictactoe-click",
    words: "click",
    provides: "cellAt",
    topic: "bitboards",
    check: checks.checkClick,
    code: `function cellAt(x, y) {
  const column = Math.floor(x / 100);
  GAP
}`,
    broken: ["return column;"],
    mended: ["const row = Math.floor(y / 100);", "return row * 3 + column;"],
  },
  {
    id: "tictactoe-bit",
    words: "bit",
    provides: "bitOf",
    topic: "bitboards",
    check: checks.checkBit,
    code: `function bitOf(cell) {
  GAP
}`,
    broken: ["return 0;"],
    mended: ["return 1 << cell;"],
  },
  {
    id: "tictactoe-play",
    words: "play",
    provides: "play",
    topic: "bitboards",
    check: checks.checkPlay,
    code: `function play(marks, cell) {
  const bit = bitOf(cell);
  GAP
}`,
    broken: ["return bit;"],
    mended: ["return marks | bit;"],
  },
  {
    id: "tictactoe-can-play",
    words: "canPlay",
    provides: "canPlay",
    topic: "bitboards",
    check: checks.checkCanPlay,
    code: `function canPlay(xs, os, cell) {
  const taken = xs | os;
  const bit = bitOf(cell);
  GAP
}`,
    broken: ["return true;"],
    mended: ["return (taken & bit) === 0;"],
  },
  {
    id: "tictactoe-win",
    words: "win",
    provides: "checkWin",
    topic: "masks",
    check: checks.checkWin,
    code: `const MASKS = [
  7, 56, 448,
  73, 146, 292,
  273, 84,
];

function checkWin(marks) {
  for (const mask of MASKS) {
    GAP
  }
  return false;
}`,
    broken: [""],
    mended: ["if ((marks & mask) === mask) return true;"],
  },
  {
    id: "tictactoe-bot",
    words: "bot",
    provides: "botMove",
    topic: "proof",
    check: checks.checkBot,
    code: `function botMove(mine, theirs) {
  const cells = freeCells(mine, theirs);
  GAP
  return pickOne(cells);
}`,
    broken: [""],
    mended: [
      "for (const cell of cells) {",
      "  if (checkWin(play(mine, cell))) return cell;",
      "}",
      "for (const cell of cells) {",
      "  if (checkWin(play(theirs, cell))) return cell;",
      "}",
    ],
  },
  {
    id: "tictactoe-recursion",
    words: "count",
    provides: "countGames",
    topic: "tree",
    check: checks.checkCount,
    code: `function countGames(mine, theirs) {
  const cells = freeCells(mine, theirs);
  if (checkWin(theirs)) return 1;
  if (cells.length === 0) return 1;

  let total = 0;
  for (const cell of cells) {
    const next = play(mine, cell);
    GAP
    total = total + games;
  }
  return total;
}`,
    broken: ["const games = 0;"],
    mended: ["const games = countGames(theirs, next);"],
  },
  {
    id: "tictactoe-minimax",
    words: "minimax",
    provides: "minimax",
    topic: "tree",
    check: checks.checkMinimax,
    code: `function minimax(mine, theirs) {
  const cells = freeCells(mine, theirs);
  if (checkWin(theirs)) return -1;
  if (cells.length === 0) return 0;

  let best = -1;
  for (const cell of cells) {
    const next = play(mine, cell);
    GAP
    if (score > best) best = score;
  }
  return best;
}`,
    // All moves then score the same, so until this is mended the bot plays what `botMove` says.
    broken: ["const score = -1;"],
    mended: ["const score = -minimax(theirs, next);"],
  },
];

function givenIn(language: Language): string {
  const { comments } = missionGameMessages[language];
  return `// ${comments.freeCells}
function freeCells(xs, os) {
  const cells = [];
  for (let cell = 0; cell < 9; cell++) {
    if (canPlay(xs, os, cell)) cells.push(cell);
  }
  return cells;
}

// ${comments.pickOne}
function pickOne(list) {
  return list[Math.floor(Math.random() * list.length)];
}`;
}

function mainIn(language: Language): string {
  const { comments } = missionGameMessages[language];
  return `// ${comments.game}
let game;

export function start() {
  game = { xs: 0, os: 0, result: null };
  return game;
}

// ${comments.result}
function findResult() {
  if (checkWin(game.xs)) return "X";
  if (checkWin(game.os)) return "O";
  if (freeCells(game.xs, game.os).length === 0) return "draw";
  return null;
}

// ${comments.choose}
function chooseCell(mine, theirs) {
  let choice = botMove(mine, theirs);
  const cells = freeCells(mine, theirs);
  for (const cell of cells) {
    game.scores[cell] = -minimax(theirs, play(mine, cell));
  }
  for (const cell of cells) {
    if (game.scores[cell] > game.scores[choice]) choice = cell;
  }
  return choice;
}

// ${comments.act}
export function act(click) {
  if (game.result !== null) return start();

  game.click = click;
  game.cell = cellAt(click.x, click.y);
  game.refused = !canPlay(game.xs, game.os, game.cell);
  if (game.refused) return game;

  game.scores = [];
  game.xs = play(game.xs, game.cell);
  game.result = findResult();
  if (game.result !== null) return game;

  game.os = play(game.os, chooseCell(game.os, game.xs));
  game.result = findResult();
  game.games = countGames(game.xs, game.os);
  return game;
}`;
}

function inBoth<Value>(make: (language: Language) => Value): Dictionary<Value> {
  return { en: make("en"), "pt-BR": make("pt-BR") };
}

function fillGap(code: string, lines: readonly string[]): string {
  const gap = new RegExp(`( +)${GAP}`);
  return code.replace(gap, (_, indent) => lines.map((line) => indent + line).join("\n"));
}

function missionOf(part: Part): PartMission<Scene> {
  return {
    id: part.id,
    provides: [part.provides],
    check: part.check,
    lesson: {
      game: "tictactoe",
      topic: inBoth((language) => tictactoeLessonMessages[language][part.topic].title),
    },
    texts: inBoth((language) => {
      const { about, task, ...texts } = tictactoeMissionMessages[language][part.words];
      const code = `// ${about}\n${part.code}\n`;
      return {
        ...texts,
        starter: fillGap(code, [`// ${task}`, ...part.broken]),
        solution: fillGap(code, part.mended),
      };
    }),
  };
}

export const program: Program<Scene> = {
  given: inBoth(givenIn),
  missions: PARTS.map(missionOf),
  main: inBoth(mainIn),
  twists: inBoth((language) => missionGameMessages[language].twists),
  readScene,
};
