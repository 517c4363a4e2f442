/** A small garden in which the chosen look runs one lap and eats, after each change. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { clamp } from "../../../core/numbers.ts";
import { wardrobeMessages } from "../../../messages/wardrobe.ts";
import { StillLayer, type Surface, useCanvas } from "../../kit/drawing/canvas.ts";
import { paintApple, paintCrumbs } from "../../kit/garden/apple.ts";
import { paintBody } from "../../kit/garden/body.ts";
import { COLOURS, PATTERNS } from "../../kit/garden/coats.ts";
import { type Face, paintHead } from "../../kit/garden/head.ts";
import { paintLawn } from "../../kit/garden/lawn.ts";
import { aspectOf, centreOf } from "../../kit/garden/layout.ts";
import type { Look } from "../../kit/garden/look.ts";
import { penFor, popped, posed } from "../../kit/garden/pen.ts";
import { type BodyView, Spine } from "../../kit/garden/spine.ts";
import { Trunk } from "../../kit/garden/trunk.ts";
import { inLanguage, reducedMotion } from "../../kit/settings.ts";

const GARDEN = { width: 8, height: 3, mode: "walls" } as const;
/** The cells round the garden's edge, from the head's resting place on. */
const LAP = [20, 21, 22, 23, 15, 7, 6, 5, 4, 3, 2, 1, 0, 8, 16, 17, 18, 19];
const LENGTH = 10;
const STEP_MS = 170;
/** The step at which the fruit is eaten. It grows again as the lap ends. */
const BITE = 3;
const EFFECT_STEPS = 3;

export function Preview({ look }: { readonly look: Look }): VNode {
  const { items } = inLanguage(wardrobeMessages);
  const lessMotion = reducedMotion.value;
  const lap = useMemo(() => new Lap(look), [look]);
  const canvas = useCanvas((surface, elapsedMs) =>
    lap.paint(surface, lessMotion ? Number.POSITIVE_INFINITY : elapsedMs),
  );

  return (
    <div class="wardrobe-preview" style={{ aspectRatio: aspectOf(GARDEN) }}>
      <canvas
        class="overlay"
        ref={canvas.ref}
        role="img"
        aria-label={`${items[look.colour]}, ${items[look.pattern]}, ${items[look.fruit]}`}
      />
    </div>
  );
}

function bodyAfter(steps: number): BodyView {
  const cellOf = (part: number): number => LAP[(steps - part + LAP.length) % LAP.length];
  const body = Array.from({ length: LENGTH }, (_, part) => cellOf(part));
  return { setup: GARDEN, body, direction: "R", steps, vacated: cellOf(LENGTH) };
}

class Lap {
  readonly #look: Look;
  readonly #lawn = new StillLayer();
  readonly #trunk: Trunk;
  /** In steps, and parts of one. */
  #run = 0;

  constructor(look: Look) {
    this.#look = look;
    this.#trunk = new Trunk(COLOURS[look.colour]);
  }

  /** Says whether the lap goes on. */
  paint(surface: Surface, elapsedMs: number): boolean {
    this.#run = Math.min(LAP.length, this.#run + elapsedMs / STEP_MS);
    const run = this.#run;
    const isRunning = run < LAP.length;
    this.#lawn.draw(surface, "", (layer) => paintLawn(penFor(layer, GARDEN), GARDEN, []));

    const pen = penFor(surface, GARDEN, this.#look.fruit);
    const fruit = centreOf(GARDEN, LAP[BITE]);
    const sinceBite = run - BITE;
    const regrown = clamp((run - LAP.length) / EFFECT_STEPS + 1, 0, 1);
    paintApple(pen, fruit, sinceBite < 0 ? Math.min(1, -sinceBite) : popped(regrown));
    if (sinceBite > 0 && sinceBite < EFFECT_STEPS)
      paintCrumbs(pen, fruit, sinceBite / EFFECT_STEPS);

    const steps = Math.ceil(run);
    const view = bodyAfter(steps);
    const spine = new Spine(view, 1 - (steps - run));
    const trunk = this.#trunk;
    const lumps = sinceBite > 0 ? [sinceBite] : [];
    trunk.update(pen, view);
    paintBody(pen, { spine, trunk, lumps, rainbow: 0, pattern: PATTERNS[this.#look.pattern] });

    const gape = sinceBite < 0 ? clamp(2 + sinceBite, 0, 1) : 0;
    const face: Face = { mood: "alert", gaze: 0, gape, tongue: isRunning ? 0 : 1, crown: 0 };
    const head = { ...spine.at(0), angle: spine.headingAt(0) };
    posed(pen, head, () => paintHead(pen, face, trunk.colours));
    return isRunning;
  }
}
