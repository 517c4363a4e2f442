/** The Traço leaps at each change of look. With less motion it holds still until it is pressed. */

import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { firstFall, leapFrom } from "../../../../games/caper/flight.ts";
import { levelWithFloor } from "../../../../games/caper/level.ts";
import { tracoMessages } from "../../../../messages/games/caper/traco.ts";
import { StillLayer, type Surface, useCanvas } from "../../../kit/drawing/canvas.ts";
import type { Point } from "../../../kit/input/pointer.ts";
import { inLanguage, reducedMotion } from "../../../kit/settings.ts";
import { BoardAnimation } from "../animation.ts";
import { paintStillBlocks } from "../paint/blocks.ts";
import { TILE } from "../paint/pen.ts";
import { frame, paintTraco, paintTrail } from "../paint/traco.ts";
import type { Look } from "./look.ts";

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
      <canvas ref={ref} class="overlay" />
    </button>
  );
}

// A demo of the Traço's look: it leaps there and back, by the game's physics, and then rests.

const FLOOR_ROW = 8;
const ANGLE = 20;
const POWER = 10;
const LEAPS = 2;
/** In seconds. */
const WIND_UP = 0.55;
const TO_MID_AIR = 0.47;
const FRAME = 1 / 60;

/** On the floor, halfway between the two places where it stands. */
const DEMO_CENTRE: Point = { x: 10.45 * TILE, y: FLOOR_ROW * TILE };

class LeapDemo {
  readonly animation = new BoardAnimation(firstFall(levelWithFloor(FLOOR_ROW)));
  #leapsLeft = 0;
  #woundUp = 0;

  get moving(): boolean {
    return this.#leapsLeft > 0 || this.animation.moving;
  }

  /** A leap under way goes on undisturbed. */
  begin(): void {
    this.#leapsLeft = LEAPS;
  }

  /** Skips to the middle of a leap, for a still picture that shows the trail. */
  pose(): void {
    this.begin();
    for (let time = 0; time < WIND_UP + TO_MID_AIR; time += FRAME) this.advance(FRAME);
  }

  advance(seconds: number): void {
    if (this.#leapsLeft > 0 && this.animation.playback.finished) this.#windUp(seconds);
    this.animation.advance(seconds);
  }

  #windUp(seconds: number): void {
    const { arrival, feet } = this.animation.playback;
    const angle = feet.x < DEMO_CENTRE.x ? ANGLE : -ANGLE;
    this.#woundUp += seconds;
    if (this.#woundUp < WIND_UP) {
      this.animation.show(arrival, { angle, power: (POWER * this.#woundUp) / WIND_UP });
      return;
    }

    this.#woundUp = 0;
    this.#leapsLeft--;
    this.animation.show(leapFrom(arrival, { angle, power: POWER }), null);
  }
}
