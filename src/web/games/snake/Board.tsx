import type { ComponentChildren, Ref, VNode } from "preact";
import { useMemo } from "preact/hooks";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { useCanvas } from "../../kit/drawing/canvas.ts";
import { aspectOf } from "../../kit/garden/layout.ts";
import { type Look, USUAL_LOOK } from "../../kit/garden/look.ts";
import { reducedMotion } from "../../kit/settings.ts";
import { describeBoard } from "./descriptions.ts";
import { type BoardFrame, BoardPainter } from "./drawing/painter.ts";
import "../../kit/garden/board.css";

interface BoardProps {
  readonly view: SnakeView;
  readonly look?: Look;
  /** Asked at each frame what to draw, so that a step and its picture fall in the same frame. */
  readonly animate: (elapsedMs: number) => BoardFrame;
  readonly boxRef?: Ref<HTMLDivElement>;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

/** Draws views of any setup, as large as its container allows. It takes no input. */
export function Board({ view, look = USUAL_LOOK, animate, boxRef, children }: BoardProps): VNode {
  const painter = useMemo(() => new BoardPainter(look), [look]);
  const lessMotion = reducedMotion.value;

  const canvas = useCanvas((surface, elapsedMs) =>
    painter.paint(surface, animate(elapsedMs), elapsedMs, lessMotion),
  );

  return (
    <div class="garden-board" ref={boxRef} style={{ "--shape": aspectOf(view.setup) }}>
      <canvas class="overlay" ref={canvas.ref} role="img" aria-label={describeBoard(view)} />
      {children}
    </div>
  );
}
