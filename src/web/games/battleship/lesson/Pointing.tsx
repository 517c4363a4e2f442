/** A picture with a pin in it, and the sums that lead from the pin to a cell. */

import type { ComponentChildren, TargetedPointerEvent, VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { clamp } from "../../../../core/numbers.ts";
import { type Square, squareName } from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { observeSize } from "../../../kit/drawing/size.ts";
import { pointIn } from "../../../kit/input/pinch.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Slider } from "../../../kit/ui/fields.tsx";

/** In shares of the picture's side. */
const FIRST_PIN = { x: 0.64, y: 0.33 };

/** In whole CSS pixels from the top left of a square surface. */
export interface Pin extends Point {
  readonly side: number;
  readonly moveTo: (point: Point) => void;
  readonly setSide: (side: number) => void;
}

export function usePin(): Pin {
  const [side, setSide] = useState(1);
  const [share, setShare] = useState(FIRST_PIN);
  const pixelAt = (part: number): number => clamp(Math.round(part * side), 0, side - 1);
  return {
    x: pixelAt(share.x),
    y: pixelAt(share.y),
    side,
    moveTo: ({ x, y }) => setShare({ x: x / side, y: y / side }),
    setSide,
  };
}

export interface Step {
  readonly says: string;
  readonly sums: readonly string[];
}

interface PointingProps {
  readonly look: "flat" | "solid";
  readonly pin: Pin;
  readonly picture: VNode;
  readonly steps: readonly Step[];
  readonly square: Square | null;
  /** More controls. */
  readonly children?: ComponentChildren;
}

export function Pointing({ look, pin, picture, steps, square, children }: PointingProps): VNode {
  const text = inLanguage(battleshipLessonMessages).click;
  const { x, y, side, moveTo, setSide } = pin;
  const surface = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (surface.current) return observeSize(surface.current, ({ width }) => setSide(width));
  }, [setSide]);

  function follow(event: TargetedPointerEvent<HTMLElement>): void {
    const point = pointIn(event.currentTarget, event);
    moveTo({ x: Math.floor(point.x), y: Math.floor(point.y) });
  }

  return (
    <div class="topic-pair">
      <div class="topic-column">
        <div class="board-slot pointing" data-picture={look}>
          <div inert>{picture}</div>
          <div
            ref={surface}
            class="pin-surface"
            onPointerDown={follow}
            onPointerMove={(event) => event.buttons > 0 && follow(event)}
          >
            <div class="pin" style={{ width: `${x}px`, height: `${y}px` }} />
          </div>
        </div>
        {children}
      </div>
      <div class="topic-column">
        <ol class="click-steps">
          {steps.map(({ says, sums }) => (
            <li key={says}>
              {says}
              <code>{sums.join("\n")}</code>
            </li>
          ))}
        </ol>
        <p class="click-answer" role="status">
          {square ? text.answer(squareName(square)) : text.outside}
        </p>
        <div class="pin-sliders">
          <Slider label="x" value={x} max={side - 1} onChange={(to) => moveTo({ x: to, y })} />
          <Slider label="y" value={y} max={side - 1} onChange={(to) => moveTo({ x, y: to })} />
        </div>
      </div>
    </div>
  );
}
