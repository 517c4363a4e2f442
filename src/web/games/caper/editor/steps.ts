/** A step of editing holds only what it changed, so undoing it leaves another tab's edits alone. */
import * as v from "valibot";
import { BLOCK_NAMES, CODES, canStartIn } from "../../../../games/caper/blocks.ts";
import { CELL_COUNT, type Level } from "../../../../games/caper/level.ts";
import { formatMap, parseMap } from "../../../../games/caper/map.ts";
import { cellOf, spotOf } from "./strokes.ts";

const index = v.pipe(v.number(), v.integer(), v.minValue(0));
const cell = v.pipe(index, v.ltValue(CELL_COUNT));
const code = v.pipe(index, v.ltValue(BLOCK_NAMES.length));

export const stepSchema = v.object({
  levelId: v.string(),
  /** The start's cell, before and after. */
  start: v.tuple([cell, cell]),
  /** Each changed cell, with its code before and after. */
  blocks: v.array(v.tuple([cell, code, code])),
});
export type Step = v.InferOutput<typeof stepSchema>;

/** Gives `null` if nothing changed. */
export function stepBetween(levelId: string, before: Level, after: Level): Step | null {
  const start: Step["start"] = [cellOf(before.start), cellOf(after.start)];
  const blocks: Step["blocks"] = [];
  for (const [cell, from] of before.blocks.entries()) {
    if (from !== after.blocks[cell]) blocks.push([cell, from, after.blocks[cell]]);
  }
  return blocks.length > 0 || start[0] !== start[1] ? { levelId, start, blocks } : null;
}

export function reversed({ levelId, start, blocks }: Step): Step {
  return {
    levelId,
    start: [start[1], start[0]],
    blocks: blocks.map(([cell, from, to]) => [cell, to, from]),
  };
}

/** The map after a step. A cell that something else has changed meanwhile stays as it is. */
export function withStep(map: string, step: Step): string {
  const level = parseMap(map);
  const start = cellOf(level.start) === step.start[0] ? spotOf(step.start[1]) : level.start;
  const blocks = [...level.blocks];
  for (const [cell, from, to] of step.blocks) {
    if (blocks[cell] === from) blocks[cell] = to;
  }

  // The edits of two tabs can together put the start inside a block.
  if (!canStartIn(blocks[cellOf(start)])) blocks[cellOf(start)] = CODES.empty;
  return formatMap({ start, blocks });
}
