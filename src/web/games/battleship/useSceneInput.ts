/** Aiming and picking in the three-dimensional sea, where cells lie wherever the camera puts them. */
import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { cellOf, isAtSea, type Square } from "../../../games/battleship/sea.ts";
import { TICK } from "../../kit/commonSounds.ts";
import { isDirection, STEPS, useControls } from "../../kit/input/controls.ts";
import { FINGER_SIZE } from "../../kit/input/pointer.ts";
import { playSound } from "../../kit/sound.ts";
import { useLatest } from "../../kit/useLatest.ts";
import { watchGestures } from "./scene/gestures.ts";
import type { SeaScene } from "./scene/seaScene.ts";

interface SceneInput {
  readonly aim: Square | null;
  /** Where arrows move from. */
  readonly cursor: Square;
  /** Whether cells can be aimed at and picked. */
  readonly active: boolean;
  /** While it holds true, a drag moves a ship and not the camera. */
  readonly carrying: RefObject<boolean>;
  readonly onAim: (square: Square) => void;
  readonly onPick: (square: Square) => void;
}

export function useSceneInput(
  boardRef: RefObject<HTMLElement | null>,
  scene: SeaScene | null,
  input: SceneInput,
): void {
  const latest = useLatest(input);

  useLayoutEffect(() => {
    const canvas = boardRef.current?.querySelector("canvas");
    if (!scene || !canvas) return;

    const { lens, viewpoint } = scene;
    const isAimed = ({ row, column }: Square): boolean =>
      latest.current.aim?.row === row && latest.current.aim.column === column;

    let hovered: number | null = null;
    return watchGestures(canvas, {
      drag(by) {
        if (!latest.current.carrying.current) viewpoint.drag(by);
      },
      pinch: (factor, about, by) => viewpoint.pinch(factor, about, by),
      hover(at) {
        const square = latest.current.active ? lens.squareAt(at) : null;
        canvas.style.cursor = square ? "crosshair" : "";

        // A tiny movement of the mouse must not move an aim that was set with the keys.
        const cell = square && cellOf(square);
        if (square && cell !== hovered) latest.current.onAim(square);
        hovered = cell;
      },
      tap(at, byTouch) {
        const square = lens.squareAt(at);
        if (!square || !latest.current.active) return;

        const onlyAims = byTouch && lens.cellWidth(square) < FINGER_SIZE && !isAimed(square);
        latest.current.onAim(square);
        if (onlyAims) playSound(TICK);
        else latest.current.onPick(square);
      },
    });
  }, [boardRef, scene, latest]);

  // The grid's own arrows go by rows and columns, which a turned board no longer lines up with.
  useControls(
    {
      onPress(action) {
        if (!scene || !isDirection(action)) return false;

        const step = scene.lens.stepTowards(STEPS[action].x, STEPS[action].y);
        const { row, column } = input.cursor;
        const next = { row: row + step.row, column: column + step.column };
        const square = isAtSea(next) ? next : input.cursor;
        input.onAim(square);
        scene.viewpoint.reveal(square);

        const buttons = boardRef.current?.querySelectorAll<HTMLElement>(".cell-grid > button");
        buttons?.[cellOf(square)].focus({ preventScroll: true });
        return true;
      },
    },
    input.active && scene !== null,
  );
}
