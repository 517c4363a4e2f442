/** Each check stages some snakes, and compares the pupil's step with that of the real rules. */
import {
  DIRECTIONS,
  type Direction,
  directionBetween,
  OPPOSITE,
} from "../../../../../core/grid.ts";
import { createBody } from "../../../../../games/snake/body.ts";
import { play, type SnakeView, start, view } from "../../../../../games/snake/rules.ts";
import {
  type OwnSnakeMessages,
  ownSnakeMessages,
} from "../../../../../messages/games/snake/ownGame/game.ts";
import { inEachLanguage } from "../../../../../messages/language.ts";
import type { Failure, FailureTexts, PupilCode } from "../../../../play/missions/mission.ts";
import { showValue } from "../../../../play/missions/values.ts";
import { GARDEN, isSamePlace, type Part, placeAhead, readScene, type Scene } from "./scene.ts";

type Verdict = Promise<Failure<Scene> | null>;
type Advice = keyof OwnSnakeMessages["advice"];
type Teller = (text: OwnSnakeMessages) => FailureTexts;

/** Links a list of parts, calls a function on the first, and tells what became of the list. */
export const PROBES = `export function afterCall(name, parts, argument) {
  parts.forEach((part, index) => { part.next = parts[index + 1] ?? null; });
  ({ moveAhead, followHead, followBody, follow, grow })[name](parts[0], argument);
  const after = partsOf(parts[0]);
  const end = after[after.length - 1].next;
  return { parts: after.map(({ x, y, direction }) => ({ x, y, direction })), end: end && "…" };
}`;

interface Probed {
  /** Their fields hold whatever the pupil put there. */
  readonly parts: readonly Part[];
  /** The last part's `next`. */
  readonly end: unknown;
}

async function probe(
  code: PupilCode,
  name: string,
  parts: Part[],
  argument?: unknown,
): Promise<Probed> {
  return (await code.call("afterCall", name, parts, argument)) as Probed;
}

/** The snake whose tail was at `x` and `y`, and whose head came from there along `path`. */
function snakeAlong(x: number, y: number, path: string): Part[] {
  const ways = [...path] as Direction[];
  const parts: Part[] = [{ x, y, direction: ways[0] }];
  for (const [index, way] of ways.entries()) {
    parts.unshift({ ...placeAhead(parts[0]), direction: ways[index + 1] ?? way });
  }
  return parts;
}

function cellOf({ x, y }: { x: number; y: number }): number {
  return y * GARDEN.width + x;
}

function realStep(parts: readonly Part[], key: Direction, eats = false): SnakeView {
  const body = createBody(GARDEN, parts.map(cellOf));
  const apples = eats ? [cellOf(placeAhead({ ...parts[0], direction: key }))] : [];
  const state = { ...start(GARDEN, 1), body, direction: parts[0].direction, apples };
  return view(play(state, 0, key), 0);
}

export function partsIn({ body, direction }: SnakeView): Part[] {
  return body.map((cell, index) => ({
    x: cell % GARDEN.width,
    y: Math.floor(cell / GARDEN.width),
    direction: index === 0 ? direction : (directionBetween(GARDEN, cell, body[index - 1]) ?? "R"),
  }));
}

function isSame(one: Part, other: Part | undefined): boolean {
  return !!other && isSamePlace(one, other) && one.direction === other.direction;
}

function showCall(name: string, ...args: unknown[]): string {
  return `\`${name}(${args.map((value) => showValue(value).slice(1, -1)).join(", ")})\``;
}

function failure(
  shown: { parts: readonly unknown[]; wanted?: readonly Part[] },
  advice: Advice | null,
  tell: Teller,
): Failure<Scene> {
  const write = (text: OwnSnakeMessages): FailureTexts =>
    advice ? { ...tell(text), advice: text.advice[advice] } : tell(text);
  return {
    scene: { ...readScene(shown), wanted: shown.wanted },
    texts: inEachLanguage((language) => write(ownSnakeMessages[language])),
  };
}

function aboutCall(call: string, expected: unknown, got: unknown): Teller {
  return (text) => ({
    asked: text.asked.call(call),
    expected: showValue(expected),
    got: showValue(got),
  });
}

/** A straight snake that goes each way, with each key. The first goes right, like a new game's. */
const STRAIGHT_CASES = (["R", "L", "U", "D"] as const).flatMap((way, index) =>
  DIRECTIONS.map((key) => ({ parts: snakeAlong(4 + index, 4, way + way), key })),
);

const WINDING_CASES: readonly { parts: Part[]; key: Direction }[] = [
  { parts: snakeAlong(3, 4, "RR"), key: "R" },
  { parts: snakeAlong(3, 4, "RR"), key: "U" },
  { parts: snakeAlong(3, 5, "RU"), key: "L" },
  { parts: snakeAlong(8, 1, "DLLD"), key: "R" },
  { parts: snakeAlong(2, 6, "UURRDRU"), key: "U" },
  { parts: snakeAlong(9, 6, "LULULLDLLU"), key: "L" },
];

export async function checkTurn(code: PupilCode): Verdict {
  for (const { parts, key } of STRAIGHT_CASES) {
    const [head, ...rest] = parts;
    const expected = realStep(parts, key).direction;
    const got = await code.call("turn", head.direction, key);
    if (got === expected) continue;

    let advice: Advice | null = null;
    if (got === undefined) advice = "noReturn";
    else if (got === OPPOSITE[head.direction] && got === key) advice = "reversed";
    else if (got === head.direction) advice = "refused";
    const shown = { parts: [{ ...head, direction: got ?? head.direction }, ...rest] };
    return failure(shown, advice, aboutCall(showCall("turn", head.direction, key), expected, got));
  }
  return null;
}

export async function checkHead(code: PupilCode): Verdict {
  for (const name of ["moveAhead", "followHead"]) {
    for (const { parts, key } of STRAIGHT_CASES) {
      const [head, ...rest] = parts;
      const turns = name === "followHead";
      if (!turns && key !== head.direction) continue;

      const [expected] = partsIn(realStep(parts, key));
      const [got] = (await probe(code, name, [head], turns ? key : undefined)).parts;
      if (isSame(expected, got)) continue;

      let advice: Advice | null = turns ? "turnFirst" : null;
      if (isSamePlace(got, head)) advice = turns ? "notCalled" : "still";
      else if (!turns && got.y - head.y === head.y - expected.y && got.y !== head.y) {
        advice = "upsideDown";
      }
      const call = turns ? showCall(name, head, key) : showCall(name, head);
      const shown = { parts: [got, ...rest], wanted: [expected] };
      return failure(shown, advice, aboutCall(call, expected, got));
    }
  }
  return null;
}

export async function checkBody(code: PupilCode): Verdict {
  for (const { parts, key } of WINDING_CASES) {
    const [head, expected] = partsIn(realStep(parts, key));
    const part = parts[1];
    const [got] = (await probe(code, "followBody", [part], head.direction)).parts;
    if (isSame(expected, got)) continue;

    let advice: Advice | null = null;
    if (isSamePlace(got, part)) advice = "bodyStill";
    else if (isSamePlace(got, expected)) advice = "keptDirection";
    else if (isSamePlace(got, placeAhead({ ...part, direction: key }))) advice = "turnedEarly";
    const call = showCall("followBody", part, head.direction);
    const shown = { parts: [head, got], wanted: [expected] };
    return failure(shown, advice, aboutCall(call, expected, got));
  }
  return null;
}

export async function checkTail(code: PupilCode): Verdict {
  for (const { parts, key } of WINDING_CASES) {
    const wanted = partsIn(realStep(parts, key));
    const followers = await probe(code, "follow", parts.slice(1), key);
    const got = [wanted[0], ...followers.parts];
    const wrong = wanted.findIndex((part, index) => !isSame(part, got[index]));
    if (wrong === -1) continue;

    let advice: Advice | null = null;
    if (got[wrong] && isSamePlace(got[wrong], parts[wrong])) advice = "leftBehind";
    else if (got[wrong] && isSamePlace(got[wrong], wanted[wrong])) advice = "wrongLead";
    return failure({ parts: got, wanted }, advice, (text) => ({
      asked: text.asked.chain(`\`follow(part, "${key}")\``, parts.length),
      expected: text.nthPart(wrong + 1, showValue(wanted[wrong])),
      got: text.nthPart(wrong + 1, showValue(got[wrong])),
    }));
  }
  return null;
}

export async function checkGrow(code: PupilCode): Verdict {
  for (const { parts, key } of WINDING_CASES) {
    const wanted = partsIn(realStep(parts, key, true));
    const [tail, newPart] = wanted.slice(-2);
    const spot = parts[parts.length - 1];
    const { parts: got, end } = await probe(code, "grow", [tail], spot);
    const next = got.length > 2 ? "…" : end;

    let advice: Advice;
    if (got.length < 2) advice = "noNewPart";
    else if (!isSame(tail, got[0])) advice = "tailMoved";
    else if (!isSame(newPart, got[1])) advice = "fromSpot";
    else if (next !== null) advice = "noEnd";
    else continue;

    const gotTail = { ...got[0], next: got.length < 2 ? end : { ...got[1], next } };
    return failure({ parts: [...wanted.slice(0, -2), ...got], wanted }, advice, (text) => ({
      asked: text.asked.grow(showValue(tail), showValue(spot)),
      expected: showValue({ ...tail, next: { ...newPart, next: null } }),
      got: showValue(gotTail),
    }));
  }
  return null;
}

/** Where the tail is, the way from it to the head, and the key. */
const CRASH_CASES: readonly [number, number, string, Direction][] = [
  [3, 4, "RR", "R"],
  [6, 1, "DD", "D"],
  // Up to each fence, and then into it.
  [3, 3, "LL", "L"],
  [2, 3, "LL", "L"],
  [8, 2, "RR", "R"],
  [9, 2, "RR", "R"],
  [5, 3, "UU", "U"],
  [5, 2, "UU", "U"],
  [4, 4, "DD", "D"],
  [4, 5, "DD", "D"],
  // Into the middle, into where the tail arrives, into the cell that it leaves, and far back.
  [2, 4, "RRRRUL", "D"],
  [5, 4, "RRUL", "D"],
  [5, 4, "RUL", "D"],
  [1, 2, "RRRRRRDDLLLLU", "U"],
  [1, 2, "RRRRRRDDLLLL", "U"],
];

export async function checkCrash(code: PupilCode): Verdict {
  for (const [x, y, path, key] of CRASH_CASES) {
    const { crash } = realStep(snakeAlong(x, y, path), key);
    // The rules stop short of a crash. Here the snake takes that step too.
    const parts = snakeAlong(x, y, path + key).slice(0, -1);
    const linked = parts.reduceRight<unknown>((next, part) => ({ ...part, next }), null);
    const got = await code.call("crashed", linked);
    if (Boolean(got) === (crash !== null)) continue;

    const head = { x: parts[0].x, y: parts[0].y };
    let advice: Advice = "safe";
    if (crash) advice = crash.into === "edge" ? "fence" : "bite";
    else if (realStep(parts, key).crash?.into === "edge") advice = "edge";
    return failure({ parts }, advice, (text) => ({
      asked: text.asked.crash(showValue(head)),
      expected: showValue(crash !== null),
      got: showValue(got),
    }));
  }
  return null;
}
