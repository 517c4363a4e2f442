/** Lies over any game's stage, to number its cells and to light some of them. */
import type { TargetedPointerEvent, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { type HelperBoard, writeCell } from "../../../../../core/helperBoard.ts";
import { clamp } from "../../../../../core/numbers.ts";
import { cellMessages } from "../../../../../messages/lab/cells.ts";
import { inLanguage } from "../../../../kit/settings.ts";
import type { Box, StageGrid } from "../../../../play/labCells.ts";
import { cellsAt } from "./viewCells.ts";
import "./cells.css";

/** The smallest cells, in CSS pixels, that can hold each kind of label. */
const ROOM_FOR = { ruler: 13, label: 28, nameAndNumber: 56 };
const FONT = { share: 0.33, smallest: 12, largest: 15 };

interface OverlayProps {
  readonly board: HelperBoard;
  readonly grid: StageGrid;
  readonly view: unknown;
  readonly numbered: boolean;
  /** The path of the value whose cells are lit. */
  readonly litPath: string | null;
}

/** It must be a child of the stage. */
export function CellOverlay({ board, grid, view, numbered, litPath }: OverlayProps): VNode {
  const text = inLanguage(cellMessages);
  const { width, height } = board.grid(view);
  const ref = useRef<HTMLDivElement>(null);
  const [box, setBox] = useState<Box | null>(null);
  const [pointed, setPointed] = useState<number | null>(null);
  useLayoutEffect(() => followGrid(ref.current?.parentElement, grid, setBox), [grid.selector]);

  const size = (box?.width ?? 0) / width;
  const labels = useMemo(
    () => numbered && <Labels board={board} view={view} size={size} />,
    [numbered, size],
  );
  const ofValue = litPath === null ? [] : cellsAt(board, grid, view, litPath);
  const lit = numbered && pointed !== null ? [pointed] : ofValue;
  const told = lit.length === 1 ? lit[0] : null;

  function point(event: TargetedPointerEvent<HTMLDivElement>): void {
    const { left, top } = event.currentTarget.getBoundingClientRect();
    const x = clamp(Math.floor((event.clientX - left) / size), 0, width - 1);
    const y = clamp(Math.floor((event.clientY - top) / size), 0, height - 1);
    setPointed(y * width + x);
  }
  // A tapped cell stays lit after the finger lifts, until a value is pointed at.
  useLayoutEffect(() => setPointed(null), [litPath]);

  return (
    <div
      ref={ref}
      class="cell-overlay"
      data-numbered={numbered}
      style={box ? styleOf(box) : undefined}
      onPointerDown={point}
      onPointerMove={point}
      onPointerLeave={({ pointerType }) => pointerType === "mouse" && setPointed(null)}
    >
      <svg class="overlay" aria-hidden="true">
        {lit.map((cell) => (
          <rect
            key={cell}
            data-cell={cell}
            x={(cell % width) * size}
            y={Math.floor(cell / width) * size}
            width={size}
            height={size}
            rx={size / 8}
          />
        ))}
        {labels}
      </svg>
      <p role="status" data-high={told !== null && told >= (width * height) / 2}>
        {told !== null &&
          text.cell(nameAndNumber(board, view, told), told % width, Math.floor(told / width))}
        {lit.length === 0 && numbered && size < ROOM_FOR.label && text.pointAtCell}
      </p>
    </div>
  );
}

function styleOf({ x, y, width, height }: Box): string {
  return `left: ${x}px; top: ${y}px; width: ${width}px; height: ${height}px`;
}

/** Reports where the grid lies on the stage, now and whenever either changes size. */
function followGrid(
  stage: HTMLElement | null | undefined,
  grid: StageGrid,
  report: (box: Box) => void,
): (() => void) | undefined {
  const element = stage?.querySelector(grid.selector);
  if (!stage || !element) return;

  const observer = new ResizeObserver(() => {
    const corner = stage.getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    if (width === 0) return;
    const inner = grid.boxIn?.(width, height) ?? { x: 0, y: 0, width, height };
    report({ ...inner, x: x - corner.x + inner.x, y: y - corner.y + inner.y });
  });
  observer.observe(stage);
  observer.observe(element);
  return () => observer.disconnect();
}

function nameAndNumber(board: HelperBoard, view: unknown, cell: number): string {
  const name = writeCell(board, view, cell);
  return name === cell ? `${cell}` : `${name} (${cell})`;
}

interface LabelsProps extends Pick<OverlayProps, "board" | "view"> {
  /** A cell's side, in CSS pixels. */
  readonly size: number;
}

/** Each cell's number over its x and y. A finer board has only x along its top and y down its left. */
function Labels({ board, view, size }: LabelsProps): VNode | null {
  if (size < ROOM_FOR.ruler) return null;
  const { width, height } = board.grid(view);
  const fontSize = clamp(size * FONT.share, FONT.smallest, FONT.largest);

  function linesOf(cell: number, x: number, y: number): (string | number)[] {
    if (size >= ROOM_FOR.nameAndNumber) return [nameAndNumber(board, view, cell), `${x},${y}`];
    if (size >= ROOM_FOR.label) return [writeCell(board, view, cell), `${x},${y}`];
    if (y === 0) return [x];
    return x === 0 ? [y] : [];
  }

  const texts = Array.from({ length: width * height }, (_, cell) => {
    const x = cell % width;
    const y = Math.floor(cell / width);
    return linesOf(cell, x, y).map((line, row) => (
      <text key={row} x={(x + 0.08) * size} y={y * size + (row + 1.1) * fontSize} data-row={row}>
        {line}
      </text>
    ));
  });
  return <g font-size={fontSize}>{texts}</g>;
}
