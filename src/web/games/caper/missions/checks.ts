/** The checks of Caper's missions. Each takes its answers from the real rules. */
import { BLOCKS, CODES, VICTORY } from "../../../../games/caper/blocks.ts";
import { firstFall } from "../../../../games/caper/flight.ts";
import {
  COLUMNS,
  cellAt,
  columnOf,
  isOnSheet,
  type Level,
  ROWS,
  rowOf,
} from "../../../../games/caper/level.ts";
import { parseMap } from "../../../../games/caper/map.ts";
import { REFERENCE_MAP } from "../../../../games/caper/referenceMap.ts";
import { Sheet } from "../../../../games/caper/sheet.ts";
import {
  type CheckWords,
  caperCheckMessages,
} from "../../../../messages/games/caper/missionChecks.ts";
import { MISSION_MAP } from "../../../../messages/games/caper/missionProgram.ts";
import type { Failure, FailureTexts, PupilCode } from "../../../play/missions/mission.ts";
import { showValue } from "../../../play/missions/values.ts";
import { RINGED_CELLS, readScene, type Scene } from "./scene.ts";

type Verdict = Promise<Failure<Scene> | null>;
type Advice = keyof CheckWords["advice"] | undefined;

const LEVEL = parseMap(MISSION_MAP);
const LEVELS = [LEVEL, parseMap(REFERENCE_MAP)];
/** No block has this code. */
const NEW_CODE = 42;

/** They see what one call cannot: the whole ring, a changed game, and which object is shared. */
export const PROBES = `
export function $ring(cells) {
  return cells.map(({ column, row }) => ringAt(column, row));
}
export function $isShared(code) {
  KINDS[code] = { solid: true };
  return kindOf(code) === KINDS[code];
}
export function $touched(game, cell) {
  touch(game, cell);
  return game;
}
export function $callsItsFunction(code) {
  const game = { blocks: [0, code], gems: 0, ending: null };
  const calls = [];
  KINDS[code] = { onTouch: (given, cell) => calls.push(given === game && cell === 1) };
  touch(game, 1);
  return calls.length === 1 && calls[0];
}`;

/** `shown` is what the board has in place of the missions' level. */
function failure(shown: object, tell: (say: CheckWords) => FailureTexts, advice: Advice) {
  const textsIn = (say: CheckWords): FailureTexts => ({
    ...tell(say),
    advice: advice && say.advice[advice],
  });
  return {
    scene: readScene({ blocks: LEVEL.blocks, ending: "rested", ...shown }),
    texts: { en: textsIn(caperCheckMessages.en), "pt-BR": textsIn(caperCheckMessages["pt-BR"]) },
  };
}

function showCall(name: string, ...args: unknown[]): string {
  const shown = args.map((value) => showValue(value).slice(1, -1));
  return `\`${name}(${shown.join(", ")})\``;
}

function both(expected: unknown, got: unknown): Pick<FailureTexts, "expected" | "got"> {
  return { expected: showValue(expected), got: showValue(got) };
}

function isSameList(got: unknown, expected: readonly number[]): boolean {
  return JSON.stringify(got) === JSON.stringify(expected);
}

function fieldsOf(value: unknown): Record<string, unknown> {
  return Object(value ?? {});
}

function markOf(cell: number): Scene["mark"] {
  return { column: columnOf(cell), row: rowOf(cell) };
}

function numbersOf({ start, blocks }: Level): number[] {
  return [start.column, start.row, ...blocks];
}

function adviceOnNumbers(got: unknown, expected: readonly number[]): Advice {
  if (got === undefined) return "noReturn";
  const items = [got].flat();
  if (items.some((item) => typeof item === "string")) return "stillText";
  if (items.some(Number.isNaN)) return "notANumber";
  return items.length < expected.length ? "tooFew" : undefined;
}

export async function checkNumbers(code: PupilCode): Verdict {
  const cases: [string, number[]][] = [
    ["1 4 6", [1, 4, 6]],
    ["7\n10\n1 0 3\n", [7, 10, 1, 0, 3]],
    [MISSION_MAP, numbersOf(LEVELS[0])],
    [REFERENCE_MAP, numbersOf(LEVELS[1])],
  ];
  for (const [text, expected] of cases) {
    const got = await code.call("readNumbers", text);
    if (isSameList(got, expected)) continue;

    const call = showCall("readNumbers", text);
    const tell = (say: CheckWords) => ({ asked: say.called(call), ...both(expected, got) });
    return failure({ blocks: got }, tell, adviceOnNumbers(got, expected));
  }
  return null;
}

export async function checkLevel(code: PupilCode): Verdict {
  for (const level of LEVELS) {
    const { start, blocks } = level;
    const answer = await code.call("readLevel", numbersOf(level));
    const got = fieldsOf(answer);
    const call = `\`readLevel([${numbersOf(level).slice(0, 8).join(", ")}, …])\``;
    const feet = [Number(got.column) + 0.5, Number(got.row) + 1];
    const shown = { blocks: got.blocks, path: [feet], mark: start };

    if (got.column !== start.column || got.row !== start.row) {
      const gotStart = answer === undefined ? answer : { column: got.column, row: got.row };
      const tell = (say: CheckWords) => ({ asked: say.called(call), ...both(start, gotStart) });
      if (answer === undefined) return failure(shown, tell, "noReturn");
      const isSwapped = got.column === start.row && got.row === start.column;
      return failure(shown, tell, isSwapped ? "swapped" : undefined);
    }
    if (!isSameList(got.blocks, blocks)) {
      const tell = (say: CheckWords) => ({
        asked: say.called(call),
        expected: say.blockList(showValue(blocks.slice(0, 8)), blocks.length),
        got: Array.isArray(got.blocks)
          ? say.blockList(showValue(got.blocks.slice(0, 8)), got.blocks.length)
          : showValue({ blocks: got.blocks }),
      });
      return failure(shown, tell, "startInBlocks");
    }
  }
  return null;
}

function adviceOnCell(got: unknown, column: number, row: number): Advice {
  if (got === undefined) return "noReturn";
  if (got === cellAt(row, column)) return "swapped";
  return row > 0 ? "rowLength" : undefined;
}

export async function checkCell(code: PupilCode): Verdict {
  for (const cell of [43, 3, 0, 20, 247, 118, 279]) {
    const [column, row] = [columnOf(cell), rowOf(cell)];
    const got = await code.call("cellAt", column, row);
    if (got === cell) continue;

    const call = showCall("cellAt", column, row);
    const tell = (say: CheckWords) => ({
      asked: say.calledAt(call, column, row),
      ...both(cell, got),
    });
    return failure({ mark: { column, row } }, tell, adviceOnCell(got, column, row));
  }
  return null;
}

function adviceOnRing(got: unknown, column: number, row: number): Advice {
  if (got === undefined) return "noReturn";
  if (got !== "victory" && got !== "defeat" && got !== "sheet") return "spelling";
  if (isOnSheet(column, row)) return "inside";
  if (got === "sheet") return column === COLUMNS || row === ROWS ? "lastCell" : undefined;
  return row === ROWS && !isOnSheet(column, 0) ? "corner" : undefined;
}

export async function checkRing(code: PupilCode): Verdict {
  const sheet = new Sheet(LEVEL.blocks);
  const ring = Object(await code.call("$ring", RINGED_CELLS));
  const mistakes = RINGED_CELLS.flatMap(({ column, row }, index) => {
    const outside = sheet.blockAt(column, row) === VICTORY ? "victory" : "defeat";
    const expected = isOnSheet(column, row) ? "sheet" : outside;
    return ring[index] === expected ? [] : [{ column, row, expected, got: ring[index] }];
  });
  if (mistakes.length === 0) return null;

  // An edge is easier to think about than a corner.
  const onAnEdge = mistakes.find(({ column, row }) => isOnSheet(column, 0) || isOnSheet(0, row));
  const { column, row, expected, got } = onAnEdge ?? mistakes[0];
  const call = showCall("ringAt", column, row);
  const tell = (say: CheckWords) => ({
    asked: say.calledAt(call, column, row),
    ...both(expected, got),
  });
  return failure({ ring, mark: { column, row } }, tell, adviceOnRing(got, column, row));
}

/** As the program reads a kind: what it leaves out is as in an empty cell. */
function traitsOf(kind: unknown): object {
  const { solid, slippery, boost } = fieldsOf(kind);
  const traits: Record<string, unknown> = { solid: Boolean(solid) };
  if (slippery) traits.slippery = true;
  if ((boost ?? 1) !== 1) traits.boost = boost;
  return traits;
}

/** The missions' level with a block of a new kind, marked. */
function withNewBlock(): object {
  const cell = cellAt(10, 8);
  const blocks = LEVEL.blocks.map((code, index) => (index === cell ? NEW_CODE : code));
  return { blocks, mark: markOf(cell) };
}

export async function checkKinds(code: PupilCode): Verdict {
  for (const block of [CODES.ice, CODES.spring, CODES.stone, CODES.empty]) {
    const kind = await code.call("kindOf", block);
    const [expected, got] = [traitsOf(BLOCKS[block]), traitsOf(kind)];
    if (kind && showValue(got) === showValue(expected)) continue;

    const call = showCall("kindOf", block);
    const tell = (say: CheckWords) => ({ asked: say.called(call), ...both(expected, kind) });
    const isMissing = showValue(got) === showValue(traitsOf({}));
    const mark = markOf(LEVEL.blocks.indexOf(block));
    return failure({ mark }, tell, isMissing ? "notInTable" : undefined);
  }

  if (await code.call("$isShared", NEW_CODE)) return null;
  const tell = (say: CheckWords) => ({
    asked: say.newKind(NEW_CODE),
    expected: say.sameObject,
    got: say.somethingElse,
  });
  return failure(withNewBlock(), tell, "lookUp");
}

/** What the real rules do when the Traço is put in a cell: the events of its first moment. */
function realTouch(cell: number): { hasExploded: boolean; isTaken: boolean } {
  const start = { column: columnOf(cell), row: rowOf(cell) };
  const { events } = firstFall({ start, blocks: LEVEL.blocks }).flight;
  const kinds = events.filter((event) => event.cell === cell).map(({ kind }) => kind);
  return { hasExploded: kinds.includes("exploded"), isTaken: kinds.includes("collected") };
}

export async function checkTouch(code: PupilCode): Verdict {
  const cells = [CODES.bomb, CODES.gem, CODES.empty].flatMap((block) => [
    LEVEL.blocks.indexOf(block),
    LEVEL.blocks.lastIndexOf(block),
  ]);
  for (const [gems, cell] of cells.entries()) {
    const { hasExploded, isTaken } = realTouch(cell);
    const blocks = LEVEL.blocks.map((block, index) => (isTaken && index === cell ? 0 : block));
    const expected = { ending: hasExploded ? "exploded" : null, gems: isTaken ? gems + 1 : gems };

    const before = { blocks: LEVEL.blocks, gems, ending: null };
    const game = fieldsOf(await code.call("$touched", before, cell));
    const got = { ending: game.ending, gems: game.gems };
    const feet = [columnOf(cell) + 0.5, rowOf(cell) + 0.8];
    const shown = { blocks: game.blocks, mark: markOf(cell), path: [feet] };
    const asked = (say: CheckWords): string => say.touched(LEVEL.blocks[cell], cell);

    if (showValue(got) !== showValue(expected)) {
      const didNothing = got.ending === null && got.gems === gems;
      const tell = (say: CheckWords) => ({ asked: asked(say), ...both(expected, got) });
      return failure(shown, tell, didNothing ? "callIt" : undefined);
    }
    if (!isSameList(game.blocks, blocks)) {
      const gotBlocks = Object(game.blocks);
      const differs = blocks.findIndex((block, index) => gotBlocks[index] !== block);
      const at = differs < 0 ? blocks.length : differs;
      const show = (value: unknown): string => `\`game.blocks[${at}]\`: ${showValue(value)}`;
      const tell = (say: CheckWords) => ({
        asked: asked(say),
        expected: show(blocks[at]),
        got: show(gotBlocks[at]),
      });
      return failure(shown, tell, isTaken && at === cell ? "gemStays" : undefined);
    }
  }

  if (await code.call("$callsItsFunction", NEW_CODE)) return null;
  const tell = (say: CheckWords) => ({
    asked: say.newKind(NEW_CODE),
    expected: say.itsFunction,
    got: say.notCalled,
  });
  return failure(withNewBlock(), tell, "callIt");
}
