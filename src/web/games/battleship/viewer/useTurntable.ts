/** Keeps a turntable alive in a canvas, and turns it by pointer, arrow keys and gamepad. */

import type { RefObject } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { observeSize } from "../../../kit/drawing/size.ts";
import { watchCameraStick } from "../../../kit/input/cameraStick.ts";
import { STEPS } from "../../../kit/input/controls.ts";
import { arrowOf } from "../../../kit/input/keyboard.ts";
import { watchGestures } from "../scene/gestures.ts";
import { Turntable } from "./turntable.ts";

/** Radians for a pixel dragged, a key pressed, and a second with the stick right over. */
const TURN = { pixel: 0.012, key: Math.PI / 12, stick: 2.5 } as const;

/** Gives `null` while WebGL is missing or lost. `onTurn` must stay the same function. */
export function useTurntable(
  canvasRef: RefObject<HTMLCanvasElement | null>,
  onTurn: () => void,
): Turntable | null {
  const [turntable, setTurntable] = useState<Turntable | null>(null);

  useLayoutEffect(() => {
    const canvas = canvasRef.current;
    const context = canvas?.getContext("webgl2");
    if (!canvas || !context) return;

    const created = new Turntable(context);
    setTurntable(created);

    function turn(right: number, down: number, radians: number): void {
      created.turn(right * radians, down * radians);
      onTurn();
    }

    function turnByKey(event: KeyboardEvent): void {
      const direction = arrowOf(event);
      if (!direction || event.altKey || event.metaKey) return;
      event.preventDefault();
      turn(STEPS[direction].x, STEPS[direction].y, TURN.key);
    }

    const listening = new AbortController();
    addEventListener("keydown", turnByKey, listening);
    canvas.addEventListener("webglcontextlost", () => setTurntable(null), listening);
    canvas.addEventListener("webglcontextrestored", () => setTurntable(created), listening);

    const ignore = (): void => {};
    const stops = [
      observeSize(canvas, (size) => created.resize(size)),
      watchCameraStick(({ right, down }) => turn(right, down, TURN.stick)),
      watchGestures(canvas, {
        drag: ({ x, y }) => turn(x, y, TURN.pixel),
        tap: ignore,
        hover: ignore,
        pinch: ignore,
      }),
    ];

    return () => {
      listening.abort();
      for (const stop of stops) stop();
      created.dispose();
    };
  }, [canvasRef, onTurn]);

  return turntable;
}
