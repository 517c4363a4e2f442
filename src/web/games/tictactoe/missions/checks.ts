/** Each check tries one of the pupil's functions on many cases, whose answers the real game gives. */
import { createRandom, pickOne } from "../../../../core/random.ts";
import { MARKS, type TictactoeState } from "../../../../games/tictactoe/rules.ts";
import {
  type CheckWords,
  missionCheckMessages,
} from "../../../../messages/games/tictactoe/missionChecks.ts";
import {
  CodeError,
  type Failure,
  type FailureTexts,
  type PupilCode,
} from "../../../play/missions/mission.ts";
import { showValue } from "../../../play/missions/values.ts";
import {
  after,
  branchesOf,
  CELLS,
  countAllGames,
  EMPTY,
  GRID,
  openCells,
  positionAfter,
  repliesOf,
} from "../lesson/positions.ts";
import { CELL, centreOf } from "../strokes.ts";
import { cellsIn, readScene, type Scene, SIDE } from "./scene.ts";

type Verdict = Promise<Failure<Scene> | null>;
type Advice = keyof CheckWords["advice"];

interface Case {
  readonly asked: keyof CheckWords["asked"];
  readonly args: readonly number[];
  /** Any of these is right. For `true` and `false`, so is whatever an `if` would take for them. */
  readonly right: readonly (number | boolean)[];
  readonly scene: (got: unknown) => Partial<Scene>;
  readonly advice: (got: unknown) => Advice;
}

const SAMPLE_GAMES = 24;
/** A search from a position with fewer marks takes long, and shows nothing more. */
const FEWEST_MARKS_SEARCHED = 3;
const RANDOM_TRIES = 20;

function failure(scene: Partial<Scene>, tell: (words: CheckWords) => FailureTexts): Failure<Scene> {
  const { en, "pt-BR": pt } = missionCheckMessages;
  return { scene: { ...readScene({}), ...scene }, texts: { en: tell(en), "pt-BR": tell(pt) } };
}

function callText(name: string, args: readonly number[]): string {
  return `\`${name}(${args.join(", ")})\``;
}

async function firstFailure(code: PupilCode, name: string, cases: readonly Case[]): Verdict {
  for (const { asked, args, right, scene, advice } of cases) {
    const question = (words: CheckWords) => ({
      asked: words.asked[asked](callText(name, args)),
      expected: right.map(showValue).join(words.or),
    });

    let got: unknown;
    try {
      got = await code.call(name, ...args);
    } catch (error) {
      if (!(error instanceof CodeError)) throw error;
      return failure(scene(undefined), (words) => ({ ...question(words), got: words.error }));
    }
    if (right.some((one) => one === (typeof one === "boolean" ? Boolean(got) : got))) continue;

    return failure(scene(got), (words) => ({
      ...question(words),
      got: showValue(got),
      advice: words.advice[got === undefined ? "noReturn" : advice(got)],
    }));
  }
  return null;
}

function bitboardsOf({ marks }: TictactoeState): { xs: number; os: number } {
  return { xs: Number(marks[0]), os: Number(marks[1]) };
}

/** The marks of the player to move, and then the other's. */
function sidesOf(state: TictactoeState): number[] {
  const { xs, os } = bitboardsOf(state);
  return state.turn === 0 ? [xs, os] : [os, xs];
}

function countMarks({ marks }: TictactoeState): number {
  return cellsIn(Number(marks[0] | marks[1])).length;
}

/** The positions of some random games, always the same ones, from the emptiest to the fullest. */
function samplePositions(): TictactoeState[] {
  const random = createRandom(1, "missions");
  const positions = new Map<string, TictactoeState>();
  for (let game = 0; game < SAMPLE_GAMES; game++) {
    let state = EMPTY;
    while (!state.outcome) {
      state = after(state, pickOne(random, openCells(state)));
      positions.set(state.marks.join(), state);
    }
  }
  return [...positions.values()].sort((one, other) => countMarks(one) - countMarks(other));
}

function asCell(got: unknown): number[] {
  return CELLS.filter((cell) => cell === got);
}

function clickCase(cell: number, offset: number): Case {
  const [x, y] = centreOf(cell, SIDE).map((middle) => middle + offset);
  const row = Math.floor(cell / SIDE);
  const column = cell % SIDE;
  return {
    asked: "click",
    args: [x, y],
    right: [cell],
    scene: (got) => ({ click: { x, y }, expected: [cell], got: asCell(got) }),
    advice(got) {
      if (!Number.isInteger(got)) return "notWhole";
      if (got === column) return "onlyColumn";
      if (got === column * SIDE + row) return "swapped";
      return got === row + column || offset < 0 ? "rowOfThree" : "rounded";
    },
  };
}

export function checkClick(code: PupilCode): Verdict {
  const offsets = [-20, CELL / 2 - 1, -CELL / 2];
  // Cell 5 goes first, since there the usual mistakes all give different numbers.
  const cases = offsets.flatMap((offset) => [5, ...CELLS].map((cell) => clickCase(cell, offset)));
  return firstFailure(code, "cellAt", cases);
}

export function checkBit(code: PupilCode): Verdict {
  // Cell 3 goes first, since there the usual mistakes all give different numbers.
  const cases = [3, ...CELLS].map(
    (cell): Case => ({
      asked: "bit",
      args: [cell],
      right: [Number(GRID.bits[cell])],
      scene: (got) => ({ expected: [cell], xs: readScene({ xs: got }).xs }),
      advice(got) {
        if (got === cell << 1) return "shiftOrder";
        return got === (2 ^ cell) ? "caret" : "doubles";
      },
    }),
  );
  return firstFailure(code, "bitOf", cases);
}

function playCase(marks: number, cell: number, marksAfter: number): Case {
  return {
    asked: "play",
    args: [marks, cell],
    right: [marksAfter],
    scene: (got) => ({ expected: [cell], xs: readScene({ xs: got ?? marks }).xs }),
    advice(got) {
      if (marks === marksAfter) return "twice";
      return got === marks ? "notAdded" : "forgot";
    },
  };
}

export function checkPlay(code: PupilCode): Verdict {
  const moves = [EMPTY, ...samplePositions()]
    .filter((state) => state.turn === 0 && countMarks(state) <= 4)
    .flatMap((state) =>
      openCells(state).map((cell) =>
        playCase(bitboardsOf(state).xs, cell, bitboardsOf(after(state, cell)).xs),
      ),
    );
  const { xs } = bitboardsOf(positionAfter([0, 8, 4]));
  const repeats = cellsIn(xs).map((cell) => playCase(xs, cell, xs));
  return firstFailure(code, "play", [...moves, ...repeats]);
}

function canPlayCase(state: TictactoeState, cell: number): Case {
  const { xs, os } = bitboardsOf(state);
  const isFree = openCells(state).includes(cell);
  return {
    asked: "canPlay",
    args: [xs, os, cell],
    right: [isFree],
    scene: () => ({ xs, os, cell }),
    advice() {
      if (isFree) return "free";
      return cellsIn(xs).includes(cell) ? "takenByX" : "takenByO";
    },
  };
}

export function checkCanPlay(code: PupilCode): Verdict {
  const cases = samplePositions()
    .filter((state) => !state.outcome && [2, 7].includes(countMarks(state)))
    .flatMap((state) => CELLS.map((cell) => canPlayCase(state, cell)));
  return firstFailure(code, "canPlay", cases);
}

function winCase(marks: number): Case {
  const line = GRID.lines.find(({ mask }) => (BigInt(marks) & mask) === mask);
  return {
    asked: "win",
    args: [marks],
    right: [line !== undefined],
    scene: () => ({ xs: marks, expected: line?.cells ?? [] }),
    advice() {
      if (!line) return "partOfLine";
      return BigInt(marks) === line.mask ? "missedLine" : "extraMarks";
    },
  };
}

/** Tries every set of marks that a player can have: up to five. */
export function checkWin(code: PupilCode): Verdict {
  const everySet = Array.from({ length: Number(GRID.full) + 1 }, (_, marks) => marks);
  const cases = [0, 1, 2, 3, 4, 5].flatMap((count) =>
    everySet.filter((marks) => cellsIn(marks).length === count).map(winCase),
  );
  return firstFailure(code, "checkWin", cases);
}

function botCase(state: TictactoeState): Case {
  const right = repliesOf("medium", state);
  const winsFor = (turn: number, cell: number): boolean =>
    after({ ...state, turn }, cell).outcome?.reason === "line";
  return {
    asked: "bot",
    args: sidesOf(state),
    right,
    scene: (got) => ({ ...bitboardsOf(state), expected: right, got: asCell(got) }),
    advice(got) {
      const cell = openCells(state).find((free) => free === got);
      if (cell === undefined) return "notFree";
      if (!winsFor(1, right[0])) return "missedBlock";
      return winsFor(0, cell) ? "winFirst" : "missedWin";
    },
  };
}

async function checkVariety(code: PupilCode): Verdict {
  const state = positionAfter([4]);
  const args = sidesOf(state);
  const answers = new Set<unknown>();
  for (let tries = 0; tries < RANDOM_TRIES; tries++) {
    answers.add(await code.call("botMove", ...args));
  }
  if (answers.size > 1) return null;

  const [got] = answers;
  return failure({ ...bitboardsOf(state), got: asCell(got) }, (words) => ({
    asked: words.asked.botAgain(callText("botMove", args)),
    expected: words.variety,
    got: words.always(showValue(got)),
    advice: words.advice.notRandom,
  }));
}

export async function checkBot(code: PupilCode): Verdict {
  // In these two the bot can both win and block, with the winning cell first and then last.
  const dilemmas = [positionAfter([6, 0, 7, 1, 5]), positionAfter([0, 6, 1, 7, 5])];
  const cases = [...samplePositions(), ...dilemmas]
    .filter((state) => state.turn === 1 && !state.outcome)
    .map(botCase);
  return (await firstFailure(code, "botMove", cases)) ?? checkVariety(code);
}

/** The fullest positions go first, so that a failure is small enough to work out by hand. */
function searchCases(
  answerTo: (state: TictactoeState) => number,
  advice: (got: unknown) => Advice,
): Case[] {
  return samplePositions()
    .filter((state) => countMarks(state) >= FEWEST_MARKS_SEARCHED)
    .reverse()
    .map((state) => ({
      asked: state.turn === 0 ? "xToMove" : "oToMove",
      args: sidesOf(state),
      right: [answerTo(state)],
      scene: () => bitboardsOf(state),
      advice: (got) => (state.outcome ? "finished" : advice(got)),
    }));
}

export function checkCount(code: PupilCode): Verdict {
  const cases = searchCases(
    (state) => countAllGames(state).games,
    (got) => (got === 0 ? "noGames" : "takeTurns"),
  );
  return firstFailure(code, "countGames", cases);
}

/** For the player to move, as the game's own engine sees it. */
function scoreOf(state: TictactoeState): number {
  if (state.outcome) return state.outcome.winners.length > 0 ? -1 : 0;
  const values = branchesOf(state).map(({ value }) => value);
  if (values.includes(MARKS[state.turn])) return 1;
  return values.includes("draw") ? 0 : -1;
}

export function checkMinimax(code: PupilCode): Verdict {
  return firstFailure(
    code,
    "minimax",
    searchCases(scoreOf, () => "opposite"),
  );
}
