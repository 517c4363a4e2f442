import type { ComponentChildren, Ref, VNode } from "preact";
import { useState } from "preact/hooks";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { useCanvas } from "../../kit/drawing/canvas.ts";
import { reducedMotion } from "../../kit/settings.ts";
import { describeBoard } from "./descriptions.ts";
import { aspectOf } from "./drawing/layout.ts";
import { type Moment, Scene } from "./drawing/scene.ts";
import "./board.css";

interface BoardProps {
  readonly view: SnakeView;
  /**
   * Sets the board in motion. It is asked at each frame what to draw, so that a step and the
   * picture of it never fall in different frames. Without it, `view` stands still.
   */
  readonly animate?: (elapsedMs: number) => Moment;
  readonly boxRef?: Ref<HTMLDivElement>;
  /** Laid over the board. */
  readonly children?: ComponentChildren;
}

/** Draws views of any setup, as large as its container allows. It takes no input. */
export function Board({ view, animate, boxRef, children }: BoardProps): VNode {
  const [scene] = useState(() => new Scene());
  const calm = reducedMotion.value;

  const canvas = useCanvas((surface, elapsedMs) => {
    const moment = animate?.(elapsedMs) ?? { view, progress: 1, playing: false };
    return scene.paint(surface, moment, elapsedMs, calm);
  });

  return (
    <div class="snake-board" ref={boxRef} style={{ "--shape": aspectOf(view.setup) }}>
      <canvas ref={canvas.ref} role="img" aria-label={describeBoard(view)} />
      {children}
    </div>
  );
}
