/** Keeps a three.js sea alive in a canvas for as long as a board is on the screen. */

import type { RefObject } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CELLS, cellOf, isAtSea, type Square, squareOf } from "../../../games/battleship/sea.ts";
import { TICK } from "../../kit/commonSounds.ts";
import { isDirection, STEPS, useControls } from "../../kit/input/controls.ts";
import { FINGER_SIZE } from "../../kit/input/pointer.ts";
import { playSound } from "../../kit/sound.ts";
import { useLatest } from "../../kit/useLatest.ts";
import { LABELS } from "./chart.ts";
import type { SeaInput } from "./Sea.tsx";
import { watchGestures } from "./scene/gestures.ts";
import type { Lens } from "./scene/lens.ts";
import { SeaScene } from "./scene/seaScene.ts";
import { useWebGl } from "./scene/useWebGl.ts";

const SQUARES = CELLS.map(squareOf);

/** Gives `null` while WebGL is unwanted, missing or lost, and the board is then drawn flat. */
export function useSeaScene(
  boardRef: RefObject<HTMLElement | null>,
  wanted: boolean,
  onMoved?: () => void,
): SeaScene | null {
  return useWebGl(boardRef, wanted, (context, board) => {
    const scene: SeaScene = new SeaScene(context, () => {
      pin(board.querySelectorAll(".sea-label"), LABELS, scene.lens);
      pin(board.querySelectorAll(".cell-grid > button"), SQUARES, scene.lens);
      onMoved?.();
    });
    return scene;
  });
}

/**
 * Labels and cell buttons are page elements held over their squares: the text stays upright and
 * sharp, and a screen reader finds each cell where it is drawn.
 */
function pin(elements: NodeListOf<HTMLElement>, squares: readonly Square[], lens: Lens): void {
  elements.forEach(({ style }, index) => {
    const { x, y } = lens.placeOf(squares[index]);
    style.setProperty("--x", `${x}px`);
    style.setProperty("--y", `${y}px`);
    // Not `--size`: that is the flat board's, and these values stay when the board turns flat.
    style.setProperty("--drawn-size", `${lens.cellWidth(squares[index])}px`);
  });
}

// Aiming and picking in the three-dimensional sea, where cells lie wherever the camera puts them.

interface SceneInput extends SeaInput {
  /** While it holds something, a drag moves a ship and not the camera. */
  readonly carrying: RefObject<unknown>;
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
