import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../core/numbers.ts";
import { TICK } from "../commonSounds.ts";
import { device, isDirection, STEPS, useControls } from "../input/controls.ts";
import { FINGER_SIZE } from "../input/pointer.ts";
import { playSound } from "../sound.ts";
import "./cellGrid.css";

interface CellGridProps {
  readonly label: string;
  readonly columns: number;
  /** Row by row, each beginning with its coordinate: "B2, empty". */
  readonly names: readonly string[];
  /** The cell that arrows move from. */
  readonly cursor: number;
  readonly onCursor: (cell: number) => void;
  readonly onPick: (cell: number) => void;
  /** Whether arrows, Space and the gamepad drive this grid. Of two on a screen, only one can be. */
  readonly active?: boolean;
  /** Makes a touch aim first on large cells too, where a stray one would cost much. */
  readonly alwaysAims?: boolean;
  readonly content?: (cell: number) => ComponentChildren;
}

/**
 * A board's cells as buttons that fill their parent, with no gaps for a click to fall into. Where
 * they are too small for a finger, one touch aims and a second confirms.
 */
export function CellGrid(props: CellGridProps): VNode {
  const { label, columns, names, cursor, onCursor, onPick, active = true, content } = props;
  const grid = useRef<HTMLFieldSetElement>(null);
  const [touched, setTouched] = useState<number | null>(null);
  // A hint or a change of board moves the cursor, and the aim must not stay behind.
  const aimed = touched === cursor ? touched : null;
  const rows = names.length / columns;

  useControls(
    {
      onPress(action, { repeat }) {
        if (action === "primary" && !repeat) onPick(cursor);
        if (!isDirection(action)) return;

        const column = clamp((cursor % columns) + STEPS[action].x, 0, columns - 1);
        const row = clamp(Math.floor(cursor / columns) + STEPS[action].y, 0, rows - 1);
        onCursor(row * columns + column);
        focusCell(row * columns + column);
      },
    },
    active,
  );

  function focusCell(cell: number): void {
    grid.current?.querySelectorAll("button")[cell]?.focus({ preventScroll: true });
  }

  // The focus follows a cursor that was moved from outside, as by typing a coordinate.
  useLayoutEffect(() => {
    if (grid.current?.contains(document.activeElement)) focusCell(cursor);
  });

  function onClick(cell: number, event: MouseEvent & { currentTarget: HTMLElement }): void {
    const byFinger = device.value === "touch" && event.detail > 0;
    const tooSmall = event.currentTarget.getBoundingClientRect().width < FINGER_SIZE;
    const onlyAims = byFinger && (tooSmall || props.alwaysAims) && aimed !== cell;

    onCursor(cell);
    setTouched(onlyAims ? cell : null);
    if (onlyAims) playSound(TICK);
    else onPick(cell);
  }

  return (
    <fieldset
      ref={grid}
      class="cell-grid"
      aria-label={label}
      style={{ "--columns": columns, "--rows": rows }}
    >
      {names.map((name, cell) => (
        <button
          key={cell}
          type="button"
          aria-label={name}
          tabIndex={cell === cursor ? 0 : -1}
          data-cursor={(active && cell === cursor) || undefined}
          data-aimed={cell === aimed || undefined}
          onClick={(event) => onClick(cell, event)}
        >
          {content?.(cell)}
        </button>
      ))}
    </fieldset>
  );
}
