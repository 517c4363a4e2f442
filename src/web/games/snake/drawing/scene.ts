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
import { paintRoute } from "./route.ts";
import { Spine } from "./spine.ts";
import { Trunk } from "./trunk.ts";
import { copiesOf } from "./wrapping.ts";

/** An instant of a match. */
export interface Moment {
  readonly view: SnakeView;
  /** How far the view's latest step has come, from 0 to 1. */
  readonly progress: number;
  /** Whether another moment follows this one. */
  readonly playing: boolean;
  /** The cells that an autopilot plans to visit, from the head's on. */
  readonly route?: readonly number[];
  /** Another run on the same board, after as many steps. */
  readonly ghost?: SnakeView;
}

/** In cells. */
const HEAD_SCALE = 1.1;
const GAPE_FROM = 2.6;
const GAPE_OVER = 1.4;
const LUNGE = 0.3;
const SHAKE = 0.14;

const GHOST_OPACITY = 0.5;
const GHOST_TINT = 0.75;
/** A ghost whose run is over fades away in this many of the player's steps. */
const GHOST_FADE_STEPS = 12;

const SHAKES = 4;
const STEPS_PER_FLICK = 14;
const FLICK_STEPS = 4;
const GREETING_FLICKS = 3;
const OVERSHOOT = 2.4;

export class Scene {
  readonly #lawn = new StillLayer();
  readonly #ghost = new StillLayer();
  readonly #trunk = new Trunk();
  readonly #ghostTrunk = new Trunk();
  readonly #effects = new Effects();

  /** Says whether anything is still moving. A `calm` scene has only the snake's own glide. */
  paint(surface: Surface, moment: Moment, elapsedMs: number, calm: boolean): boolean {
    const { view } = moment;
    const effects = this.#effects;
    effects.advance(view, elapsedMs);
    if (calm) effects.skip();

    const ground = `${JSON.stringify(view.setup)} ${view.walls}`;
    this.#lawn.draw(surface, ground, (layer) => paintLawn(penFor(layer, view), view));
    if (moment.ghost) this.#paintGhost(surface, moment, moment.ghost);

    const pen = penFor(surface, view);
    this.#trunk.update(pen, view);
    const crashAge = effects.age("crash");
    const shake = Math.sin(crashAge * SHAKES * 2 * Math.PI) * (1 - crashAge) * SHAKE;
    posed(pen, { x: shake, y: 0 }, () => {
      paintApples(pen, moment, effects);
      paintSnake(pen, this.#trunk, moment, effects, calm);
      if (view.crash) paintImpact(pen, view, popped(crashAge));
    });

    return moment.playing || effects.moving;
  }

  /** It is painted solid on a layer of its own, so that its parts do not show through each other. */
  #paintGhost(surface: Surface, { view, progress }: Moment, ghost: SnakeView): void {
    const stepsBehind = view.steps - ghost.steps;
    if (stepsBehind >= GHOST_FADE_STEPS) return;

    const moment = { view: ghost, progress: stepsBehind > 0 ? 1 : progress, playing: false };
    surface.context.globalAlpha = GHOST_OPACITY * (1 - stepsBehind / GHOST_FADE_STEPS);
    this.#ghost.draw(surface, moment, (layer) => {
      const { context, palette, width, height } = layer;
      context.save();
      const pen = penFor(layer, ghost);
      this.#ghostTrunk.update(pen, ghost);
      paintSnake(pen, this.#ghostTrunk, moment, new Effects(), true);
      context.restore();

      context.save();
      context.globalCompositeOperation = "source-atop";
      context.globalAlpha = GHOST_TINT;
      context.fillStyle = palette.violet;
      context.fillRect(0, 0, width, height);
      context.restore();
    });
    surface.context.globalAlpha = 1;
  }
}

export function penFor({ context, palette, width }: Surface, { setup }: SnakeView): Pen {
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

function paintSnake(pen: Pen, trunk: Trunk, moment: Moment, effects: Effects, calm: boolean): void {
  const { view, progress } = moment;
  const crashAge = effects.age("crash");
  const lunge = Math.sin(Math.sqrt(crashAge) * Math.PI) * (1 - crashAge) * LUNGE;
  const spine = new Spine(view, progress, view.crash ? lunge : 0);

  const place = spine.at(0);
  const angle = view.crash ? new Spine(view, 1, 1).headingAt(0) : spine.headingAt(0);
  const triumph = view.apple === null ? effects.age("triumph") : 0;
  const tongue = calm ? 0 : tongueOf(moment, effects);
  const face = {
    ...faceOf(moment, place, angle),
    tongue,
    crown: triumph > 0 ? popped(triumph) : 0,
  };

  const { width, height, mode } = view.setup;
  pen.context.save();
  if (mode === "wrap") pen.context.clip(new Path2D(`M0 0H${width}V${height}H0Z`));
  paintBody(pen, { spine, trunk, lumps: effects.lumps(view, progress), rainbow: triumph });
  paintRoute(pen, spine, moment.route ?? []);
  if (view.crash) paintObstacle(pen, view, view.crash);
  for (const copy of copiesOf(view.setup, place)) {
    posed(pen, { ...copy, angle, scale: HEAD_SCALE }, () => paintHead(pen, face));
  }
  pen.context.restore();
}

function faceOf(moment: Moment, head: Place, heading: number): Omit<Face, "tongue" | "crown"> {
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
