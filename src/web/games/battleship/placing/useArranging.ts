/** Moving ships by pointer, arrows or gamepad, on a board that is flat or turned any way. */

import type { Signal } from "@preact/signals";
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { Vector2 } from "three";
import type { Draft } from "../../../../games/battleship/draft.ts";
import { afterTap, grabbed, gripSquare, movedTo } from "../../../../games/battleship/draft.ts";
import { isAtSea, SEA_SIZE, type Square } from "../../../../games/battleship/sea.ts";
import { isDirection, STEPS, useControls } from "../../../kit/input/controls.ts";
import { type Point, useDrag } from "../../../kit/input/pointer.ts";
import { TAP_SLOP } from "../scene/gestures.ts";
import type { SeaScene } from "../scene/seaScene.ts";

export interface Arranging {
  /** It changes silently while a ship is carried. */
  readonly draft: Signal<Draft>;
  /** Changes the draft, and says where the held ship now lies. */
  readonly show: (draft: Draft) => void;
}

/** While a ship is being carried, the ref that this gives holds the draft from before the grab. */
export function useArranging(
  boardRef: RefObject<HTMLElement | null>,
  scene: SeaScene | null,
  arranging: Arranging | undefined,
): RefObject<Draft | null> {
  const carrying = useRef<Draft | null>(null);
  /** Where the pointer went down, for as long as that may still be a tap. */
  const tapped = useRef<Square | null>(null);

  function squareAt({ x, y }: Point): Square | null {
    const box = boardRef.current?.querySelector(".sea")?.getBoundingClientRect();
    if (!box || x < box.left || x > box.right || y < box.top || y > box.bottom) return null;
    if (scene) return scene.lens.squareAt(new Vector2(x - box.left, y - box.top));

    const row = Math.floor((SEA_SIZE * (y - box.top)) / box.height);
    const square = { row, column: Math.floor((SEA_SIZE * (x - box.left)) / box.width) };
    return isAtSea(square) ? square : null;
  }

  function letGo(): void {
    carrying.current = null;
    tapped.current = null;
  }

  useDrag({
    onStart(at) {
      if (!arranging) return;
      const { draft } = arranging;
      tapped.current = squareAt(at);
      const taken = tapped.current && grabbed(draft.value, tapped.current);
      carrying.current = taken && draft.value;
      if (taken) draft.value = taken;
    },
    onMove(at, from) {
      if (Math.hypot(at.x - from.x, at.y - from.y) > TAP_SLOP.finger) tapped.current = null;
      const square = carrying.current && !tapped.current && squareAt(at);
      if (square && arranging) arranging.draft.value = movedTo(arranging.draft.value, square);
    },
    onEnd() {
      if (tapped.current) arranging?.show(afterTap(arranging.draft.value, tapped.current));
      else if (carrying.current) arranging?.show(arranging.draft.value);
      letGo();
    },
    onCancel() {
      if (carrying.current && arranging) arranging.draft.value = carrying.current;
      letGo();
    },
  });

  useControls(
    {
      onPress(action) {
        if (!arranging || !isDirection(action)) return false;

        const { x, y } = STEPS[action];
        const step = scene?.lens.stepTowards(x, y) ?? { row: y, column: x };
        const { row, column } = gripSquare(arranging.draft.value);
        const square = { row: row + step.row, column: column + step.column };
        arranging.show(movedTo(arranging.draft.value, square));
        scene?.viewpoint.reveal(square);
        return true;
      },
    },
    arranging !== undefined,
  );

  return carrying;
}
