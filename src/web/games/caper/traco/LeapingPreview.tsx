/** The Traço leaps at each change of look. With less motion it holds still until it is pressed. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tracoMessages } from "../../../../messages/games/caper/traco.ts";
import { StillLayer, type Surface, useCanvas } from "../../../kit/drawing/canvas.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { paintStillBlocks } from "../paint/blocks.ts";
import { TILE } from "../paint/pen.ts";
import { paintTraco, paintTrail } from "../paint/traco.ts";
import { DEMO_CENTRE, LeapDemo } from "./leapDemo.ts";
import type { Look } from "./look.ts";
import { frame } from "./portrait.ts";

/** In points. */
const SHOWN_SIZE = 2.9 * TILE;
const FLOOR_DEPTH = 0.45 * TILE;

function frameTheDemo(surface: Surface): void {
  const shown = (SHOWN_SIZE * surface.height) / Math.min(surface.width, surface.height);
  frame(surface, { height: SHOWN_SIZE, middle: shown / 2 - FLOOR_DEPTH });
  surface.context.translate(-DEMO_CENTRE.x, -DEMO_CENTRE.y);
}

export function LeapingPreview({ look }: { readonly look: Look }): VNode {
  const calm = reducedMotion.value;
  const frozen = useRef(calm);
  const [floor] = useState(() => new StillLayer());
  const [demo] = useState(() => new LeapDemo());
  const { animation } = demo;

  useLayoutEffect(() => {
    animation.calm = calm;
    if (!calm) {
      frozen.current = false;
      demo.begin();
    }
    if (frozen.current && !animation.playback.started) demo.pose();
  }, [look, calm, demo, animation]);

  const { ref, repaint } = useCanvas((surface, elapsedMs) => {
    if (!frozen.current) demo.advance(elapsedMs / 1000);

    floor.draw(surface, null, (layer) => {
      frameTheDemo(layer);
      paintStillBlocks(layer, animation.playback.blocks);
    });
    frameTheDemo(surface);
    paintTrail(surface, animation.playback.trail, animation.wetTicks, look);
    if (animation.pose) paintTraco(surface, animation.pose, look);
    animation.effects.paint(surface, look);
    return !frozen.current && demo.moving;
  });

  function leap(): void {
    frozen.current = false;
    demo.begin();
    repaint();
  }

  return (
    <button
      type="button"
      class="traco-panel"
      aria-label={inLanguage(tracoMessages).leap}
      onClick={leap}
    >
      <canvas ref={ref} />
    </button>
  );
}
