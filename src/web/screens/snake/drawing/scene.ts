/** Puts the board's picture together, layer by layer. */
import type { SnakeView } from "../../../../games/snake/rules.ts";
import { StillLayer, type Surface } from "../../../kit/drawing/canvas.ts";
import { paintApple, paintCrumbs } from "./apple.ts";
import { paintBody } from "./body.ts";
import { paintImpact, paintObstacle } from "./crash.ts";
import { Effects } from "./effects.ts";
import { type Face, paintHead } from "./head.ts";
import { paintLawn } from "./lawn.ts";
import { cellSize, centreOf, marginOf, type Place } from "./layout.ts";
import { type Pen, posed } from "./pen.ts";
import { Spine } from "./spine.ts";

/** An instant of a match. */
export interface Moment {
  readonly view: SnakeView;
  /** How far the view's latest step has come, from 0 to 1. */
  readonly progress: number;
  /** Whether another moment follows this one. */
  readonly playing: boolean;
}

/** In cells. */
const HEAD_SCALE = 1.1;
const GAPE_FROM = 2.6;
const GAPE_OVER = 1.4;
const LUNGE = 0.3;
const SHAKE = 0.14;

const SHAKES = 4;
const STEPS_PER_FLICK = 14;
const FLICK_STEPS = 4;
const GREETING_FLICKS = 3;
const OVERSHOOT = 2.4;

export class Scene {
  readonly #lawn = new StillLayer();
  readonly #effects = new Effects();

  /** Says whether anything is still moving. A `calm` scene has only the snake's own glide. */
  paint(surface: Surface, moment: Moment, elapsedMs: number, calm: boolean): boolean {
    const { view } = moment;
    const effects = this.#effects;
    effects.advance(view, elapsedMs);
    if (calm) effects.skip();

    const ground = `${JSON.stringify(view.setup)} ${view.walls}`;
    this.#lawn.draw(surface, ground, (layer) => paintLawn(penFor(layer, view), view));

    const pen = penFor(surface, view);
    const crashAge = effects.age("crash");
    const shake = Math.sin(crashAge * SHAKES * 2 * Math.PI) * (1 - crashAge) * SHAKE;
    posed(pen, { x: shake, y: 0 }, () => {
      paintApples(pen, moment, effects);
      paintSnake(pen, moment, effects, calm);
      if (view.crash) paintImpact(pen, view, popped(crashAge));
    });

    return moment.playing || effects.moving;
  }
}

function penFor({ context, palette, width }: Surface, { setup }: SnakeView): Pen {
  const size = cellSize(setup, width);
  context.scale(size, size);
  context.translate(marginOf(setup), marginOf(setup));
  context.lineCap = "round";
  context.lineJoin = "round";
  return { context, palette };
}

/** Grows from 0 to 1, going a little too far on the way. */
function popped(age: number): number {
  return 1 + (OVERSHOOT + 1) * (age - 1) ** 3 + OVERSHOOT * (age - 1) ** 2;
}

/** The rules have the apple eaten as the step begins; on screen the head has yet to reach it. */
function isBiting({ view, progress }: Moment): boolean {
  return view.steps > 0 && view.vacated === null && progress < 1;
}

function paintApples(pen: Pen, moment: Moment, effects: Effects): void {
  const { setup, apple, body } = moment.view;
  if (apple !== null) paintApple(pen, centreOf(setup, apple), popped(effects.age("sprout")));
  if (isBiting(moment)) paintApple(pen, centreOf(setup, body[0]), 1 - moment.progress ** 2);

  if (effects.bitten !== null && effects.age("crumbs") < 1) {
    paintCrumbs(pen, centreOf(setup, effects.bitten), effects.age("crumbs"));
  }
}

function paintSnake(pen: Pen, moment: Moment, effects: Effects, calm: boolean): void {
  const { view, progress } = moment;
  const crashAge = effects.age("crash");
  const lunge = Math.sin(Math.sqrt(crashAge) * Math.PI) * (1 - crashAge) * LUNGE;
  const spine = new Spine(view, progress, view.crash ? lunge : 0);

  const place = spine.at(0);
  const angle = view.crash ? new Spine(view, 1, 1).headingAt(0) : spine.headingAt(0);
  const face = { ...faceOf(moment, place, angle), tongue: calm ? 0 : tongueOf(moment, effects) };

  forEachCopy(pen, view, spine, () => {
    paintBody(pen, spine, effects.lumps(view, progress));
    if (view.crash) paintObstacle(pen, view, view.crash);
    posed(pen, { ...place, angle, scale: HEAD_SCALE }, () => paintHead(pen, face));
  });
}

/** Where the edges join, the spine runs on beyond them, and copies of it bring it back in. */
function forEachCopy(pen: Pen, { setup }: SnakeView, spine: Spine, paint: () => void): void {
  if (setup.mode !== "wrap") {
    paint();
    return;
  }

  const shifts = new Map<string, Place>();
  for (const joint of spine.joints) {
    const x = -Math.floor(joint.x / setup.width) * setup.width;
    const y = -Math.floor(joint.y / setup.height) * setup.height;
    shifts.set(`${x} ${y}`, { x, y });
  }

  pen.context.save();
  pen.context.clip(new Path2D(`M0 0H${setup.width}V${setup.height}H0Z`));
  for (const shift of shifts.values()) posed(pen, shift, paint);
  pen.context.restore();
}

function faceOf(moment: Moment, head: Place, heading: number): Omit<Face, "tongue"> {
  const { setup, apple, crash, body } = moment.view;
  if (crash) return { mood: "dazed", gaze: 0, gape: 0 };
  if (apple === null) return { mood: "happy", gaze: 0, gape: 0 };

  const biting = isBiting(moment);
  const food = centreOf(setup, biting ? body[0] : apple);
  const gaze = Math.atan2(food.y - head.y, food.x - head.x) - heading;
  if (biting) return { mood: "alert", gaze, gape: 1 - moment.progress ** 4 };

  const nearness = (GAPE_FROM - Math.hypot(food.x - head.x, food.y - head.y)) / GAPE_OVER;
  const facing = Math.max(0, Math.cos(gaze));
  return { mood: "alert", gaze, gape: Math.min(Math.max(nearness, 0), 1) * facing };
}

function tongueOf({ view, progress }: Moment, effects: Effects): number {
  if (view.outcome) return 0;
  // The greeting ends on half a flick, which leaves the tongue out while the snake waits.
  if (view.steps === 0) {
    return Math.abs(Math.sin(effects.age("greeting") * (GREETING_FLICKS - 0.5) * Math.PI));
  }

  const flick = ((view.steps + progress) % STEPS_PER_FLICK) / FLICK_STEPS;
  return flick < 1 ? Math.sin(flick * Math.PI) : 0;
}
