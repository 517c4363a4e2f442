/** Moving ships by pointer, arrows or gamepad, on a board that is flat or turned any way. */
import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { Vector2 } from "three";
import { isAtSea, SEA_SIZE, type Square } from "../../../../games/battleship/sea.ts";
import { isDirection, STEPS, useControls } from "../../../kit/input/controls.ts";
import { type Point, useDrag } from "../../../kit/input/pointer.ts";
import { TAP_SLOP } from "../scene/gestures.ts";
import type { SeaScene } from "../scene/seaScene.ts";

export interface Arranging {
  /** The cell by which the chosen ship is held. */
  readonly grip: Square;
  /** A pointer went down. Answers whether there is a ship to carry. */
  readonly onGrab: (square: Square) => boolean;
  readonly onCarry: (square: Square) => void;
  readonly onDrop: () => void;
  /** The ship goes back to where it was grabbed. */
  readonly onCancel: () => void;
  readonly onTap: (square: Square) => void;
  /** An arrow asks for the grip to be on this square. */
  readonly onStep: (square: Square) => void;
}

/** Gives a ref that is true while a ship is being carried. */
export function useArranging(
  boardRef: RefObject<HTMLElement | null>,
  scene: SeaScene | null,
  arranging: Arranging | undefined,
): RefObject<boolean> {
  const carrying = useRef(false);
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
    carrying.current = false;
    tapped.current = null;
  }

  useDrag({
    onStart(at) {
      if (!arranging) return;
      tapped.current = squareAt(at);
      carrying.current = tapped.current !== null && arranging.onGrab(tapped.current);
    },
    onMove(at, from) {
      if (Math.hypot(at.x - from.x, at.y - from.y) > TAP_SLOP.finger) tapped.current = null;
      const square = carrying.current && !tapped.current && squareAt(at);
      if (square) arranging?.onCarry(square);
    },
    onEnd() {
      if (tapped.current) arranging?.onTap(tapped.current);
      else if (carrying.current) arranging?.onDrop();
      letGo();
    },
    onCancel() {
      if (carrying.current) arranging?.onCancel();
      letGo();
    },
  });

  useControls(
    {
      onPress(action) {
        if (!arranging || !isDirection(action)) return false;

        const { x, y } = STEPS[action];
        const step = scene?.lens.stepTowards(x, y) ?? { row: y, column: x };
        const { row, column } = arranging.grip;
        const square = { row: row + step.row, column: column + step.column };
        arranging.onStep(square);
        scene?.viewpoint.reveal(square);
        return true;
      },
    },
    arranging !== undefined,
  );

  return carrying;
}
