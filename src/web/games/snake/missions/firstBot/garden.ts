/** A garden is a staged board. A bot plays it by the real rules, until its last apple is eaten. */
import {
  DIRECTIONS,
  type Direction,
  directionBetween,
  neighbour,
  OPPOSITE,
} from "../../../../../core/grid.ts";
import { isSafe } from "../../../../../games/botHelpers.ts";
import type { SnakeSetup } from "../../../../../games/snake/board.ts";
import { createBody } from "../../../../../games/snake/body.ts";
import { play, type SnakeState, type SnakeView, view } from "../../../../../games/snake/rules.ts";
import { askForStep, type NoStep } from "../../../../play/missions/botSteps.ts";
import type { PupilCode } from "../../../../play/missions/mission.ts";

const SETUP: SnakeSetup = { width: 8, height: 6, mode: "maze" };

export interface Garden {
  readonly start: SnakeState;
  /** In the order in which they appear. */
  readonly apples: readonly number[];
}

export interface Run {
  readonly garden: Garden;
  /** The start, and the view after each step. */
  readonly views: readonly SnakeView[];
  /** `null` if no bot has played. */
  readonly hasWon: boolean | null;
  readonly noStep?: NoStep;
  /** The first turn straight back, which the rules ignored, while another step was safe. */
  readonly reversal?: { readonly step: number; readonly move: Direction };
}

/**
 * Reads gardens that are drawn side by side. `@` is the head, `o` the body and `#` a wall, and the
 * apples are numbered from 1.
 */
export function readGardens(drawing: string): Garden[] {
  const rows = drawing
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/ +/));
  return rows[0].map((_, index) => readGarden(rows.map((row) => row[index]).join("")));
}

function readGarden(signs: string): Garden {
  const cellsWith = (sign: string): number[] =>
    [...signs].flatMap((each, cell) => (each === sign ? [cell] : []));

  const cells = cellsWith("@");
  // The loop also visits the parts that are added while it runs.
  for (const cell of cells) {
    const around = DIRECTIONS.map((direction) => neighbour(SETUP, cell, direction));
    cells.push(...around.filter((next) => signs[next] === "o" && !cells.includes(next)));
  }

  const apples = [..."123456789"].flatMap(cellsWith);
  const start: SnakeState = {
    setup: SETUP,
    seed: 1,
    walls: new Set(cellsWith("#")),
    body: createBody(SETUP, cells),
    direction: directionBetween(SETUP, cells[1], cells[0]) as Direction,
    apples: apples.slice(0, 1),
    steps: 0,
    vacated: null,
    crash: null,
    outcome: null,
  };
  return { start, apples };
}

/** One step by the rules, but the next apple is the garden's. After the last there is none. */
export function stepIn({ start, apples }: Garden, state: SnakeState, move: Direction): SnakeState {
  const next = play(state, 0, move);
  const eaten = next.body.length - start.body.length;
  return { ...next, apples: apples.slice(eaten, eaten + 1) };
}

export function unplayed(garden: Garden): Run {
  return { garden, views: [view(garden.start, 0)], hasWon: null };
}

export async function playGarden(code: PupilCode, garden: Garden, limit: number): Promise<Run> {
  let state = garden.start;
  let reversal: Run["reversal"];
  const views = [view(state, 0)];

  await code.load();
  while (state.apples.length > 0 && !state.crash && state.steps < limit) {
    const move = await askForStep(code, view(state, 0));
    if (typeof move !== "string") return { garden, views, hasWon: false, noStep: move };

    const hasWayOut = DIRECTIONS.some((way) => isSafe(views[views.length - 1], way));
    if (move === OPPOSITE[state.direction] && hasWayOut)
      reversal ??= { step: state.steps + 1, move };
    state = stepIn(garden, state, move);
    views.push(view(state, 0));
  }
  return { garden, views, hasWon: state.apples.length === 0, reversal };
}
