import { CELL_NAMES, cellOf } from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { inLanguage } from "../../../kit/settings.ts";
import type { CellNotes } from "../Sea.tsx";
import { type Placement, strideOf } from "./placements.ts";
import type { Practice } from "./practice.ts";

/** Writes its count on each cell not yet fired at, and rings the `latest` placement. */
export function countNotes(
  { view: { shots }, aim }: Practice,
  counts: readonly number[],
  latest?: Placement,
): CellNotes {
  const text = inLanguage(battleshipLessonMessages);
  const highest = Math.max(1, ...counts);
  const isOpen = (cell: number): boolean => !shots.some((shot) => shot.cell === CELL_NAMES[cell]);

  return {
    say: (cell) => (isOpen(cell) ? text.placements(counts[cell]) : undefined),
    draw: (cell) => (
      <>
        {isOpen(cell) && counts[cell] > 0 && (
          <span
            class="cell-count"
            data-lit={cell === cellOf(aim) || undefined}
            style={{ "--heat": counts[cell] / highest }}
          >
            {counts[cell]}
          </span>
        )}
        {cell === latest?.cells[0] && (
          <span
            class="placement"
            style={{
              [strideOf(latest) === 1 ? "width" : "height"]: `${latest.cells.length * 100}%`,
            }}
          />
        )}
      </>
    ),
  };
}
