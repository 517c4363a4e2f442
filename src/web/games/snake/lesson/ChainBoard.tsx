import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { StillLayer, useCanvas } from "../../../kit/drawing/canvas.ts";
import { paintApple } from "../../../kit/garden/apple.ts";
import { paintImpact } from "../../../kit/garden/crash.ts";
import { paintLawn } from "../../../kit/garden/lawn.ts";
import { aspectOf, centreOf } from "../../../kit/garden/layout.ts";
import { penFor } from "../../../kit/garden/pen.ts";
import { reducedMotion } from "../../../kit/settings.ts";
import { describeBoard } from "../descriptions.ts";
import { Beads, paintCellNumbers } from "./beads.ts";
import { GARDEN, type Snapshot } from "./trace.ts";

/** The game's lawn, with the snake taken apart on it. */
export function ChainBoard({ snapshot }: { snapshot: Snapshot }): VNode {
  const [lawn] = useState(() => new StillLayer());
  const [beads] = useState(() => new Beads());
  const lessMotion = reducedMotion.value;
  const { view, eats } = snapshot;

  const { ref } = useCanvas((surface, elapsedMs) => {
    lawn.draw(surface, GARDEN, (layer) => {
      const pen = penFor(layer, GARDEN);
      paintLawn(pen, GARDEN, []);
      paintCellNumbers(pen, GARDEN);
    });

    const pen = penFor(surface, GARDEN);
    if (view.apple !== null && !eats) paintApple(pen, centreOf(GARDEN, view.apple), 0.85);
    const moving = beads.glide(snapshot, lessMotion ? Number.POSITIVE_INFINITY : elapsedMs);
    beads.paint(pen, snapshot);
    if (view.crash) paintImpact(pen, view, 1);
    return moving;
  });

  return (
    <canvas
      ref={ref}
      class="chain-board"
      style={{ aspectRatio: aspectOf(GARDEN) }}
      role="img"
      aria-label={describeBoard(view)}
    />
  );
}
