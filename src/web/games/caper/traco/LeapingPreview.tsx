/** The Traço leaps at each change of look. With less motion it holds still until it is pressed. */
import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tracoMessages } from "../../../../messages/games/caper/traco.ts";
import { StillLayer, type Surface, useCanvas } from "../../../kit/drawing/canvas.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { paintStillBlocks } from "../paint/blocks.ts";
import { TILE } from "../paint/pen.ts";
import { paintTraco, paintTrail } from "../paint/traco.ts";
import type { Look } from "./look.ts";
import { frame } from "./portrait.ts";
import { CENTRE_STAGE, Rehearsal } from "./rehearsal.ts";

/** In points. */
const YARD_SIZE = 2.9 * TILE;
const FLOOR_DEPTH = 0.45 * TILE;

function frameTheYard(surface: Surface): void {
  const shown = (YARD_SIZE * surface.height) / Math.min(surface.width, surface.height);
  frame(surface, { height: YARD_SIZE, middle: shown / 2 - FLOOR_DEPTH });
  surface.context.translate(-CENTRE_STAGE.x, -CENTRE_STAGE.y);
}

export function LeapingPreview({ look }: { readonly look: Look }): VNode {
  const calm = reducedMotion.value;
  const frozen = useRef(calm);
  const [floor] = useState(() => new StillLayer());
  const [rehearsal] = useState(() => new Rehearsal());
  const { scene } = rehearsal;

  useLayoutEffect(() => {
    scene.calm = calm;
    if (!calm) {
      frozen.current = false;
      rehearsal.begin();
    }
    if (frozen.current && !scene.playback.started) rehearsal.pose();
  }, [look, calm, rehearsal, scene]);

  const { ref, repaint } = useCanvas((surface, elapsedMs) => {
    if (!frozen.current) rehearsal.advance(elapsedMs / 1000);

    floor.draw(surface, null, (layer) => {
      frameTheYard(layer);
      paintStillBlocks(layer, scene.playback.blocks);
    });
    frameTheYard(surface);
    paintTrail(surface, scene.playback.trail, scene.wetTicks, look);
    if (scene.pose) paintTraco(surface, scene.pose, look);
    scene.effects.paint(surface, look);
    return !frozen.current && rehearsal.moving;
  });

  function leap(): void {
    frozen.current = false;
    rehearsal.begin();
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
