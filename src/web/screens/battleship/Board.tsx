import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import {
  CELL_NAMES,
  cellOf,
  SEA_SIZE,
  type Square,
  squareOf,
} from "../../../games/battleship/sea.ts";
import { type BattleshipTexts, battleshipMessages } from "../../../messages/battleship.ts";
import { CellGrid } from "../../kit/frame/CellGrid.tsx";
import { inLanguage, reducedMotion } from "../../kit/settings.ts";
import { type Chart, MIDDLE, shipOn } from "./chart.ts";
import { seaColours } from "./colours.ts";
import { FlatChart } from "./FlatChart.tsx";
import { LABELS } from "./labels.ts";
import type { Viewpoint } from "./scene/viewpoint.ts";
import { useSceneInput } from "./useSceneInput.ts";
import { useSeaScene } from "./useSeaScene.ts";
import "./board.css";

interface BoardProps {
  /** Whose sea this is, for screen readers. */
  readonly label: string;
  /** Pass the same object until it changes. One more shot than before is played out. */
  readonly chart: Chart;
  readonly aim: Square | null;
  /** Whether cells can be aimed at and picked. The board can be turned either way. */
  readonly active: boolean;
  readonly onAim: (square: Square) => void;
  readonly onPick: (square: Square) => void;
  /** Hands over the camera, for keys and buttons to work, or `null` while the board is flat. */
  readonly onViewpoint?: (viewpoint: Viewpoint | null) => void;
}

/** Draws one sea, in three dimensions where it can, and reports the cells that the player picks. */
export function Board(props: BoardProps): VNode {
  const { label, chart, aim, active, onAim, onPick, onViewpoint } = props;
  const text = inLanguage(battleshipMessages);
  const colours = seaColours.value;
  const cursor = aim ?? MIDDLE;
  const names = useMemo(() => cellNames(chart, text), [chart, text]);

  const boardRef = useRef<HTMLDivElement>(null);
  const scene = useSeaScene(boardRef);
  useSceneInput(boardRef, scene, { aim, cursor, active, onAim, onPick });

  const picture = { chart, aim, colours, reducedMotion: reducedMotion.value };
  useLayoutEffect(() => scene?.show(picture));
  useLayoutEffect(() => onViewpoint?.(scene?.viewpoint ?? null), [scene, onViewpoint]);

  return (
    <div ref={boardRef} class="battleship-board" data-look={scene ? "solid" : "flat"}>
      <div class="sea">
        {!scene && <FlatChart chart={chart} aim={aim} colours={colours} />}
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
          names={names}
          cursor={cellOf(cursor)}
          active={active}
          onCursor={(cell) => active && onAim(squareOf(cell))}
          onPick={(cell) => active && onPick(squareOf(cell))}
        />
      </div>
      <canvas />
    </div>
  );
}

function cellNames(chart: Chart, text: BattleshipTexts): string[] {
  const answers = new Map(chart.shots.map((shot) => [shot.cell, shot.answer]));
  return CELL_NAMES.map((cell) => {
    const ship = shipOn(chart, cell);
    const answer = ship?.sunk ? "sunk" : answers.get(cell);
    const facts = [ship && text.ships[ship.kind], answer && text.answers[answer]].filter(Boolean);
    return `${cell}, ${facts.join(", ") || text.empty}`;
  });
}
