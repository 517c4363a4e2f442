import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { useMemo, useState } from "preact/hooks";
import { readCell, rowLetter } from "../../../core/notation.ts";
import type { Verdict } from "../../../games/tictactoe/engine/judge.ts";
import { gridOf, type TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type Mark, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { frameMessages } from "../../../messages/frame.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { useControls } from "../../kit/input/controls.ts";
import { useCellTyping } from "../../kit/input/useCellTyping.ts";
import { inLanguage } from "../../kit/settings.ts";
import { CellGrid } from "../../kit/ui/CellGrid.tsx";
import { PenStrokes } from "./PenStrokes.tsx";
import { CELL, centreOf, gridStrokes, markStrokes, strikeStroke } from "./strokes.ts";
import type { Notes } from "./useCoach.ts";
import "./board.css";

/** A board with a longer side than this has its verdicts in signs, and its coordinates written. */
const MAX_SIDE_WITH_LARGE_CELLS = 5;

/** In cells, about what the coordinates take on a phone. */
const LABELS_ROOM = 0.7;
/** A little spare width, so that the height is what limits the board. */
const SLACK = 1.04;

const SIGNS = { win: "+", loss: "−", draw: "=", unknown: "?" };
const PREVIEWS = { X: markStrokes("X", 0).join(""), O: markStrokes("O", 0).join("") };

interface BoardProps {
  readonly view: TictactoeView;
  /** Each seed draws the marks a little differently. */
  readonly seed: number;
  /** Whether a mark can be made now, and so is previewed under the pointer. */
  readonly open?: boolean;
  readonly notes?: Notes;
  readonly cursor: number;
  /** Whether the player has aimed at the cursor's cell, and is yet to mark it. */
  readonly isAiming?: boolean;
  /** A touch aims before it marks, however large the cells are. */
  readonly alwaysAims?: boolean;
  readonly onCursor?: (cell: number) => void;
  /** Without it the board is only watched, and ignores the keyboard. */
  readonly onPick?: (cell: number) => void;
  /** False makes it ignore the keyboard, even with `onPick`. */
  readonly takesKeys?: boolean;
  /** Drawn on the board, under its marks. */
  readonly children?: ComponentChildren;
}

function ignore(): void {}

export function hasLargeCells({ width, height }: TictactoeSetup): boolean {
  return Math.max(width, height) <= MAX_SIDE_WITH_LARGE_CELLS;
}

/** The width over the height of the room that the board needs. */
export function aspectOf(setup: TictactoeSetup): number {
  const labels = hasLargeCells(setup) ? 0 : LABELS_ROOM;
  return (SLACK * (setup.width + labels)) / (setup.height + labels);
}

/** Draws a view as if by hand, and reports the cells that the player picks. */
export function Board(props: BoardProps): VNode {
  const { view, seed, open, notes = {}, cursor, isAiming = false } = props;
  const { onCursor = ignore, onPick = ignore, takesKeys = true } = props;
  const text = inLanguage(tictactoeMessages);
  const { width, height } = view.setup;
  const { names } = gridOf(view.setup);
  const largeCells = hasLargeCells(view.setup);
  const drawing = useMemo(() => <Drawing view={view} seed={seed} />, [view, seed]);
  const active = takesKeys && onPick !== ignore;
  const warns = view.cells.some((mark, cell) => !mark && notes.verdicts?.[cell]?.result === "loss");
  useTypedCell(view.setup, onCursor, onPick, active);

  function nameOf(mark: Mark | null, cell: number): string {
    const verdict = notes.verdicts?.[cell];
    const remarks = [
      cell === view.last && text.lastMove,
      verdict && text.verdict(verdict),
      cell === notes.hint && text.hint,
      cell === notes.mistake && text.theMistake,
    ];
    return [names[cell], mark ?? text.empty, ...remarks.filter(Boolean)].join(", ");
  }

  function contentOf(cell: number): VNode | null {
    if (view.cells[cell]) return null;
    const verdict = notes.verdicts?.[cell];
    return (
      <>
        {cell === notes.hint && <span class="circled" data-why="hint" />}
        {cell === notes.mistake && <span class="circled" data-why="mistake" />}
        {verdict && <VerdictNote verdict={verdict} largeCells={largeCells} />}
        {open && (
          <svg
            class="preview overlay penned"
            data-mark={MARKS[view.turn]}
            viewBox="-50 -50 100 100"
            preserveAspectRatio="none"
            aria-hidden="true"
          >
            <path d={PREVIEWS[MARKS[view.turn]]} />
          </svg>
        )}
      </>
    );
  }

  return (
    <div
      class="tictactoe-board"
      data-large-cells={largeCells}
      data-warns={warns}
      style={{ "--columns": width, "--rows": height }}
    >
      {!largeCells && <Guides setup={view.setup} cursor={cursor} pointing={isAiming} />}
      {props.children}
      {drawing}
      <CellGrid
        label={inLanguage(frameMessages).board}
        columns={width}
        names={view.cells.map(nameOf)}
        cursor={cursor}
        onCursor={onCursor}
        onPick={onPick}
        active={active}
        alwaysAims={props.alwaysAims}
        content={contentOf}
      />
    </div>
  );
}

function Drawing({ view, seed }: Pick<BoardProps, "view" | "seed">): VNode {
  const { width, height } = view.setup;
  const at = (cell: number): string => `translate(${centreOf(cell, width)})`;
  const winningCells = view.winningLines.flat();
  return (
    <svg
      key={seed}
      class="drawing overlay penned"
      viewBox={`0 0 ${width * CELL} ${height * CELL}`}
      preserveAspectRatio="none"
      aria-hidden="true"
    >
      {view.last !== null && !view.outcome && (
        <circle class="last-move" r={0.44 * CELL} transform={at(view.last)} />
      )}
      <g class="strike">
        <PenStrokes paths={view.winningLines.map((cells) => strikeStroke(cells, width))} />
      </g>
      <g class="rulings">
        <PenStrokes paths={gridStrokes(width, height, seed)} />
      </g>
      {view.cells.map(
        (mark, cell) =>
          mark && (
            <g
              key={`${cell}${mark}`}
              data-mark={mark}
              data-wins={winningCells.includes(cell) || undefined}
              transform={at(cell)}
            >
              <g style={{ "--place": winningCells.indexOf(cell) }}>
                <PenStrokes paths={markStrokes(mark, seed + cell)} />
              </g>
            </g>
          ),
      )}
    </svg>
  );
}

function VerdictNote({ verdict, largeCells }: { verdict: Verdict; largeCells: boolean }): VNode {
  return (
    <span class="verdict in-cell" data-result={verdict.result}>
      {SIGNS[verdict.result]}
      {"moves" in verdict && verdict.moves}
      {largeCells && <small>{inLanguage(tictactoeMessages).results[verdict.result]}</small>}
    </span>
  );
}

/** Coordinates round a large board, and bands that show where the cursor is under a thumb. */
function Guides(props: { setup: TictactoeSetup; cursor: number; pointing: boolean }): VNode {
  const { setup, cursor, pointing } = props;
  const { width, height } = setup;
  const labels = (count: number, label: (index: number) => string): VNode[] =>
    Array.from({ length: count }, (_, index) => <span key={label(index)}>{label(index)}</span>);

  return (
    <div
      class="guides overlay"
      data-pointing={pointing}
      aria-hidden="true"
      style={{ "--column": cursor % width, "--row": Math.floor(cursor / width) }}
    >
      <div class="column-labels">{labels(width, (column) => String(column + 1))}</div>
      <div class="row-labels">{labels(height, rowLetter)}</div>
    </div>
  );
}

/**
 * Picks a cell when its name is typed. Where another digit could follow, as after the 1 of a board
 * 15 wide, it only aims, and Enter picks.
 */
function useTypedCell(
  { width, height }: TictactoeSetup,
  onAim: (cell: number) => void,
  onPick: (cell: number) => void,
  enabled: boolean,
): void {
  const typed = useSignal("");

  // Enter or an arrow ends a name, so that the next digit does not join it.
  useControls(
    {
      onPress() {
        typed.value = "";
      },
    },
    enabled,
  );

  useCellTyping(
    {
      typed,
      lastNumber: width,
      onKey(typing) {
        const named = readCell(typing.name ?? typing.typed);
        if (!named || named.row >= height || named.number < 1 || named.number > width) return;

        const cell = named.row * width + named.number - 1;
        if (typing.name) onPick(cell);
        else onAim(cell);
      },
    },
    enabled,
  );
}

/** It starts in the middle, and again whenever the board changes size. */
export function useCursor({ width, height }: TictactoeSetup): [number, (cell: number) => void] {
  const [moved, setMoved] = useState({ cell: 0, width: 0, height: 0 });
  const middle = Math.floor(height / 2) * width + Math.floor(width / 2);
  const cursor = moved.width === width && moved.height === height ? moved.cell : middle;
  return [cursor, (cell) => setMoved({ cell, width, height })];
}
