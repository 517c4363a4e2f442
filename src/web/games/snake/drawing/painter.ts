/** Puts the board's picture together, layer by layer. */

import type { SnakeView } from "../../../../games/snake/rules.ts";
import { StillLayer, type Surface } from "../../../kit/drawing/canvas.ts";
import { paintApple, paintCrumbs } from "../../../kit/garden/apple.ts";
import { paintBody } from "../../../kit/garden/body.ts";
import { COLOURS, PATTERNS, type Pattern } from "../../../kit/garden/coats.ts";
import { paintImpact, paintObstacle } from "../../../kit/garden/crash.ts";
import { type Face, paintHead } from "../../../kit/garden/head.ts";
import { paintLawn } from "../../../kit/garden/lawn.ts";
import { centreOf, type Place } from "../../../kit/garden/layout.ts";
import type { Look } from "../../../kit/garden/look.ts";
import { type Pen, penFor, popped, posed } from "../../../kit/garden/pen.ts";
import { Spine } from "../../../kit/garden/spine.ts";
import { Trunk } from "../../../kit/garden/trunk.ts";
import { copiesOf } from "../../../kit/garden/wrapping.ts";
import { Effects } from "./effects.ts";
import { paintRoute } from "./route.ts";

/** What the board shows in one frame. */
export interface BoardFrame {
  readonly view: SnakeView;
  /** How far the view's latest step has come, from 0 to 1. */
  readonly progress: number;
  /** Whether another frame follows this one. */
  readonly playing: boolean;
  /** The cells that an autopilot plans to visit, from the head's on. */
  readonly route?: readonly number[];
  /** Another run on the same board, after as many steps. */
  readonly ghost?: SnakeView;
}

const HEAD_SCALE = 1.1;
/** In cells: the mouth starts to open this far from the apple, and opens over this distance. */
const GAPE_FROM = 2.6;
const GAPE_OVER = 1.4;
/** In cells: how far the head leans into a crash, and how far the picture shakes. */
const LUNGE = 0.3;
const SHAKE = 0.14;

const GHOST_OPACITY = 0.5;
const GHOST_COLOURS = { skin: "#8a63d8", back: "#ab8ee8", markings: "#6d3fc0", spots: "#cdb2ff" };
/** The ghost is plain, so that it differs from a player of any colour. */
const GHOST_PATTERN: Pattern = { marking: "", heart: "", spacing: 1 };
/** A ghost whose run is over fades away in this many of the player's steps. */
const GHOST_FADE_STEPS = 12;

const SHAKES = 4;
const STEPS_PER_FLICK = 14;
const FLICK_STEPS = 4;
const GREETING_FLICKS = 3;

export class BoardPainter {
  readonly #lawn = new StillLayer();
  readonly #ghost = new StillLayer();
  readonly #look: Look;
  readonly #trunk: Trunk;
  readonly #ghostTrunk = new Trunk(GHOST_COLOURS);
  readonly #effects = new Effects();

  constructor(look: Look) {
    this.#look = look;
    this.#trunk = new Trunk(COLOURS[look.colour]);
  }

  /** Says whether anything is still moving. With `lessMotion`, only the snake itself moves. */
  paint(surface: Surface, frame: BoardFrame, elapsedMs: number, lessMotion: boolean): boolean {
    const { view } = frame;
    const effects = this.#effects;
    effects.advance(view, elapsedMs);
    if (lessMotion) effects.skip();

    const ground = `${JSON.stringify(view.setup)} ${view.walls}`;
    this.#lawn.draw(surface, ground, (layer) =>
      paintLawn(penFor(layer, view.setup), view.setup, view.walls),
    );
    if (frame.ghost) this.#paintGhost(surface, frame, frame.ghost);

    const pen = penFor(surface, view.setup, this.#look.fruit);
    this.#trunk.update(pen, view);
    const crashAge = effects.age("crash");
    const shake = Math.sin(crashAge * SHAKES * 2 * Math.PI) * (1 - crashAge) * SHAKE;
    posed(pen, { x: shake, y: 0 }, () => {
      paintApples(pen, frame, effects);
      paintSnake(pen, this.#trunk, PATTERNS[this.#look.pattern], frame, effects, lessMotion);
      if (view.crash) paintImpact(pen, view, popped(crashAge));
    });

    return frame.playing || effects.moving;
  }

  /** It is painted solid on a layer of its own, so that its parts do not show through each other. */
  #paintGhost(surface: Surface, { view, progress }: BoardFrame, ghost: SnakeView): void {
    const stepsBehind = view.steps - ghost.steps;
    if (stepsBehind >= GHOST_FADE_STEPS) return;

    const frame = { view: ghost, progress: stepsBehind > 0 ? 1 : progress, playing: false };
    surface.context.globalAlpha = GHOST_OPACITY * (1 - stepsBehind / GHOST_FADE_STEPS);
    this.#ghost.draw(surface, frame, (layer) => {
      const pen = penFor(layer, ghost.setup);
      this.#ghostTrunk.update(pen, ghost);
      paintSnake(pen, this.#ghostTrunk, GHOST_PATTERN, frame, new Effects(), true);
    });
    surface.context.globalAlpha = 1;
  }
}

/** The rules have the apple eaten as the step begins; on screen the head has yet to reach it. */
function isBiting({ view, progress }: BoardFrame): boolean {
  return view.steps > 0 && view.vacated === null && progress < 1;
}

function paintApples(pen: Pen, frame: BoardFrame, effects: Effects): void {
  const { setup, apples, body } = frame.view;
  for (const apple of apples) {
    const size = effects.ripe.includes(apple) ? 1 : popped(effects.age("newApple"));
    paintApple(pen, centreOf(setup, apple), size);
  }
  if (isBiting(frame)) paintApple(pen, centreOf(setup, body[0]), 1 - frame.progress ** 2);

  if (effects.bitten !== null && effects.age("crumbs") < 1) {
    paintCrumbs(pen, centreOf(setup, effects.bitten), effects.age("crumbs"));
  }
}

function paintSnake(
  pen: Pen,
  trunk: Trunk,
  pattern: Pattern,
  frame: BoardFrame,
  effects: Effects,
  lessMotion: boolean,
): void {
  const { view, progress } = frame;
  const crashAge = effects.age("crash");
  const lunge = Math.sin(Math.sqrt(crashAge) * Math.PI) * (1 - crashAge) * LUNGE;
  const spine = new Spine(view, progress, view.crash ? lunge : 0);

  const place = spine.at(0);
  const angle = view.crash ? new Spine(view, 1, 1).headingAt(0) : spine.headingAt(0);
  const win = view.apple === null ? effects.age("win") : 0;
  const tongue = lessMotion ? 0 : tongueOf(frame, effects);
  const face = { ...faceOf(frame, place, angle), tongue, crown: win > 0 ? popped(win) : 0 };

  const { width, height, mode } = view.setup;
  pen.context.save();
  if (mode === "wrap") pen.context.clip(new Path2D(`M0 0H${width}V${height}H0Z`));
  paintBody(pen, { spine, trunk, lumps: effects.lumps(view, progress), rainbow: win, pattern });
  paintRoute(pen, spine, frame.route ?? []);
  if (view.crash) paintObstacle(pen, view, view.crash.cell);
  for (const copy of copiesOf(view.setup, place)) {
    posed(pen, { ...copy, angle, scale: HEAD_SCALE }, () => paintHead(pen, face, trunk.colours));
  }
  pen.context.restore();
}

function faceOf(frame: BoardFrame, head: Place, heading: number): Omit<Face, "tongue" | "crown"> {
  const { setup, apple, crash, body } = frame.view;
  if (crash) return { mood: "dazed", gaze: 0, gape: 0 };
  if (apple === null) return { mood: "happy", gaze: 0, gape: 0 };

  const biting = isBiting(frame);
  const food = centreOf(setup, biting ? body[0] : apple);
  const gaze = Math.atan2(food.y - head.y, food.x - head.x) - heading;
  if (biting) return { mood: "alert", gaze, gape: 1 - frame.progress ** 4 };

  const nearness = (GAPE_FROM - Math.hypot(food.x - head.x, food.y - head.y)) / GAPE_OVER;
  const facing = Math.max(0, Math.cos(gaze));
  return { mood: "alert", gaze, gape: Math.min(Math.max(nearness, 0), 1) * facing };
}

function tongueOf({ view, progress }: BoardFrame, effects: Effects): number {
  if (view.outcome) return 0;
  // The first animation ends on half a flick, which leaves the tongue out while the snake waits.
  if (view.steps === 0) {
    return Math.abs(Math.sin(effects.age("greeting") * (GREETING_FLICKS - 0.5) * Math.PI));
  }

  const flick = ((view.steps + progress) % STEPS_PER_FLICK) / FLICK_STEPS;
  return flick < 1 ? Math.sin(flick * Math.PI) : 0;
}
