import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import { device } from "../../kit/input/controls.ts";
import "./boardSlot.css";

interface BoardSlotProps {
  /** A mouse has moved onto this cell of the board's grid. */
  readonly onHover: (cell: number) => void;
  readonly children: (takesKeys: boolean) => ComponentChildren;
}

/**
 * A square for a board of cells on a page that scrolls. The board has the keys only while it has
 * the focus, and never the gamepad, which walks over its cells as over any other buttons.
 */
export function BoardSlot({ onHover, children }: BoardSlotProps): VNode {
  const [focused, setFocused] = useState(false);

  function hover({ target, pointerType }: PointerEvent): void {
    const cell = target instanceof Element && target.closest(".cell-grid > button");
    if (cell && pointerType === "mouse")
      onHover([...(cell.parentNode?.children ?? [])].indexOf(cell));
  }

  return (
    <div
      class="board-slot"
      onFocusIn={() => setFocused(true)}
      onFocusOut={() => setFocused(false)}
      onPointerMove={hover}
    >
      {children(focused && device.value !== "gamepad")}
    </div>
  );
}
