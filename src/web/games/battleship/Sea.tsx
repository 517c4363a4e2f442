import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { Radar } from "../../../games/battleship/radar.ts";
import {
  CELL_NAMES,
  cellOf,
  SEA_SIZE,
  type Square,
  squareOf,
} from "../../../games/battleship/sea.ts";
import {
  type BattleshipTexts,
  battleshipMessages,
} from "../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../kit/settings.ts";
import { CellGrid } from "../../kit/ui/CellGrid.tsx";
import { type Chart, LABELS, MIDDLE, type Overlay, percentOf, shipOn } from "./chart.ts";
import { FlatChart } from "./FlatChart.tsx";
import "./board.css";

/** Something written on the cells, and the same for a screen reader. */
export interface CellNotes {
  readonly draw?: (cell: number) => ComponentChildren;
  readonly say: (cell: number) => string | undefined;
}

export interface SeaInput {
  readonly aim: Square | null;
  /** Where arrows move from. */
  readonly cursor: Square;
  /** Whether cells can be aimed at and picked. */
  readonly active: boolean;
  readonly onAim: (square: Square) => void;
  readonly onPick: (square: Square) => void;
}

/** Without the input it is only looked at. */
interface SeaProps extends Partial<SeaInput> {
  readonly label?: string;
  readonly chart: Chart;
  readonly overlay?: Overlay;
  readonly notes?: CellNotes;
  /** Otherwise a scene draws the chart, and puts the labels and cells in their places. */
  readonly flat: boolean;
}

/** The part of a board that needs no three.js: its labels, its cells and the flat picture. */
export function Sea(props: SeaProps): VNode {
  const { label = "", chart, overlay, notes, flat, aim, cursor = MIDDLE, active = false } = props;
  const text = inLanguage(battleshipMessages);
  const names = useMemo(() => cellNames(chart, overlay?.radar, text), [chart, overlay, text]);

  function withNote(name: string, cell: number): string {
    const note = notes?.say(cell);
    return note ? `${name}, ${note}` : name;
  }

  return (
    <div class="sea">
      {flat && <FlatChart chart={chart} overlay={overlay} aim={aim} />}
      <div aria-hidden="true">
        {LABELS.map(({ text, row, column }) => (
          <span
            key={`${row},${column}`}
            class="sea-label"
            data-lit={row === aim?.row || column === aim?.column || undefined}
            data-text={text}
            style={{ "--row": row, "--column": column }}
          />
        ))}
      </div>
      <CellGrid
        label={label}
        columns={SEA_SIZE}
        names={names.map(withNote)}
        cursor={cellOf(cursor)}
        active={active}
        onCursor={(cell) => props.onAim?.(squareOf(cell))}
        onPick={(cell) => props.onPick?.(squareOf(cell))}
        content={notes?.draw}
      />
    </div>
  );
}

/** All that is drawn on each cell, in words: "C4, Boat, sunk, last shot". */
function cellNames(chart: Chart, radar: Radar | undefined, text: BattleshipTexts): string[] {
  const answers = new Map(chart.shots.map((shot) => [shot.cell, shot.answer]));

  return CELL_NAMES.map((cell, index) => {
    const ship = shipOn(chart, cell);
    const answer = ship?.sunk ? "sunk" : answers.get(cell);
    const facts = [
      cell,
      ship && text.ships[ship.kind],
      answer && text.answers[answer],
      !ship && !answer && text.empty,
      cell === chart.shots.at(-1)?.cell && text.lastShot,
      radar && !answer && text.radar.chance(percentOf(radar.chances[index])),
      cell === radar?.hint && text.radar.hint,
    ];
    return facts.filter(Boolean).join(", ");
  });
}
