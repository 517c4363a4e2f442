/** Keeps a three.js sea alive in a canvas for as long as a board is on the screen. */
import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { CELLS, type Square, squareOf } from "../../../games/battleship/sea.ts";
import { observeSize } from "../../kit/drawing/size.ts";
import { LABELS } from "./labels.ts";
import type { Lens } from "./scene/lens.ts";
import { SeaScene } from "./scene/seaScene.ts";

const SQUARES = CELLS.map(squareOf);

/** Gives `null` while WebGL is unwanted, missing or lost, and the board is then drawn flat. */
export function useSeaScene(
  boardRef: RefObject<HTMLElement | null>,
  wanted: boolean,
  onMoved?: () => void,
): SeaScene | null {
  const [scene, setScene] = useState<SeaScene | null>(null);

  useLayoutEffect(() => {
    if (!wanted) return;

    const board = boardRef.current;
    const canvas = board?.querySelector("canvas");
    const context = canvas?.getContext("webgl2");
    if (!board || !canvas || !context) return;

    const created: SeaScene = new SeaScene(context, () => {
      pin(board.querySelectorAll(".sea-label"), LABELS, created.lens);
      pin(board.querySelectorAll(".cell-grid > button"), SQUARES, created.lens);
      onMoved?.();
    });
    const stopMeasuring = observeSize(board, (size) => created.resize(size));
    setScene(created);

    const listening = new AbortController();
    const restore = (): void => {
      created.viewpoint.refit();
      setScene(created);
    };
    canvas.addEventListener("webglcontextlost", () => setScene(null), listening);
    canvas.addEventListener("webglcontextrestored", restore, listening);

    return () => {
      listening.abort();
      stopMeasuring();
      created.dispose();
      setScene(null);
    };
  }, [boardRef, wanted, onMoved]);

  return wanted ? scene : null;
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
    style.setProperty("--size", `${lens.cellWidth(squares[index])}px`);
  });
}
