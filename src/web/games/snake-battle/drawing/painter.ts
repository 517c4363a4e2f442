/** Puts the board's picture together. Nearly all of it follows from the view and its progress. */

import type { Seat } from "../../../../core/game.ts";
import { neighbour, OFFSETS } from "../../../../core/grid.ts";
import { clamp } from "../../../../core/numbers.ts";
import { distance } from "../../../../games/snake-battle/setup.ts";
import { type BattleSnake, type Board, FULL_HEALTH } from "../../../../games/snake-battle/turn.ts";
import { StillLayer, type Surface } from "../../../kit/drawing/canvas.ts";
import { paintApple, paintCrumbs } from "../../../kit/garden/apple.ts";
import { paintBody } from "../../../kit/garden/body.ts";
import { COLOURS, PATTERNS, type Pattern } from "../../../kit/garden/coats.ts";
import { paintImpact, paintObstacle } from "../../../kit/garden/crash.ts";
import { type Face, paintHead } from "../../../kit/garden/head.ts";
import { paintLawn } from "../../../kit/garden/lawn.ts";
import { centreOf, type Place } from "../../../kit/garden/layout.ts";
import {
  CRAYONS,
  disc,
  FULL_TURN,
  fillOutlined,
  legibleSize,
  type Pen,
  penFor,
  popped,
  posed,
  stroke,
  write,
} from "../../../kit/garden/pen.ts";
import { Spine } from "../../../kit/garden/spine.ts";
import { Trunk } from "../../../kit/garden/trunk.ts";
import { copiesOf } from "../../../kit/garden/wrapping.ts";
import { type BattleLooks, HUNGRY } from "../looks.ts";
import { bodyOf } from "./bodies.ts";

/** What the board shows in one frame. */
export interface BoardFrame {
  readonly view: Board;
  /** How far the view's latest turn has come, from 0 to 1. */
  readonly progress: number;
  /** Whether another frame follows this one. */
  readonly playing: boolean;
}

/** By cell: a CSS colour to lay over the lawn, or nothing. */
export type Tints = readonly (string | null | undefined)[];

const HEAD_SCALE = 1.1;
/** Small enough to leave both faces in sight where two heads meet. */
const STAR_SCALE = 0.65;
const APPLE_GROWS_MS = 380;
/** In cells: how far a head goes before it hits something, and how far the picture then shakes. */
const LUNGE = 0.3;
const SHAKE = 0.12;
const SHAKES = 2;
/** In turns: a snake that is out fades away, as it is no longer in anybody's way. */
const FADE_TURNS = 2.5;
/** Heads this many steps apart, or fewer, show their lengths. */
const NEAR = 4;
/** In cells. */
const LENGTH_TAG = { behindHead: 1, radius: 0.36, textSize: 0.6 };
/** At the start, all of a body lies curled up behind its head. */
const COIL = { x: -0.36, y: 0, radius: 0.38 };
const HUNGER_RING = { radius: 0.72, width: 0.13 };

export class BoardPainter {
  readonly #lawn = new StillLayer();
  readonly #fading = new StillLayer();
  readonly #looks: BattleLooks;
  readonly #trunks: readonly Trunk[];
  /** How far each apple has grown, from 0 to 1. */
  #apples = new Map<number, number>();

  constructor(looks: BattleLooks) {
    this.#looks = looks;
    this.#trunks = looks.coats.map(({ colour }) => new Trunk(COLOURS[colour]));
  }

  /** Says whether anything is still moving. With `lessMotion`, only the snakes themselves move. */
  paint(
    surface: Surface,
    frame: BoardFrame,
    { elapsedMs, lessMotion, tints }: { elapsedMs: number; lessMotion: boolean; tints: Tints },
  ): boolean {
    const { setup, snakes, apples } = frame.view;
    const growth = lessMotion ? 1 : elapsedMs / APPLE_GROWS_MS;
    this.#apples = new Map(
      apples.map((cell) => [cell, Math.min(1, (this.#apples.get(cell) ?? 0) + growth)]),
    );

    this.#lawn.draw(surface, JSON.stringify(setup), (layer) =>
      paintLawn(penFor(layer, setup), setup, []),
    );
    this.#withPen(surface, frame, (pen) => paintTints(pen, frame.view, tints));
    for (const seat of snakes.keys()) this.#paintIfFading(surface, frame, seat);

    this.#withPen(surface, frame, (pen) => {
      const living = [...snakes.keys()].filter((seat) => !snakes[seat].out);
      for (const seat of living) this.#trunks[seat].update(pen, bodyOf(frame.view, snakes[seat]));
      if (!lessMotion) pen.context.translate(shakeOf(frame), 0);

      for (const [cell, age] of this.#apples) paintApple(pen, centreOf(setup, cell), popped(age));
      for (const seat of living) paintMeal(pen, frame, snakes[seat]);
      for (const seat of living) this.#paintSeat(pen, frame, seat);
      for (const seat of living) paintWarnings(pen, frame, snakes[seat]);
      for (const snake of snakes) paintCrash(pen, frame, snake);
    });

    return frame.playing || [...this.#apples.values()].some((age) => age < 1);
  }

  /** It is painted solid on a layer of its own, so that its parts do not show through each other. */
  #paintIfFading(surface: Surface, frame: BoardFrame, seat: Seat): void {
    const snake = frame.view.snakes[seat];
    const turnsOut = turnsSinceExit(frame, snake);
    if (turnsOut >= FADE_TURNS) return;

    surface.context.globalAlpha = 1 - turnsOut / FADE_TURNS;
    this.#fading.draw(surface, {}, (layer) => {
      const pen = penFor(layer, frame.view.setup);
      this.#trunks[seat].update(pen, bodyOf(frame.view, snake));
      this.#paintSeat(pen, frame, seat);
    });
    surface.context.globalAlpha = 1;
  }

  #paintSeat(pen: Pen, frame: BoardFrame, seat: Seat): void {
    const pattern = PATTERNS[this.#looks.coats[seat].pattern];
    paintSnake(pen, this.#trunks[seat], pattern, frame, seat);
  }

  #withPen(surface: Surface, { view }: BoardFrame, paint: (pen: Pen) => void): void {
    surface.context.save();
    paint(penFor(surface, view.setup, this.#looks.fruit));
    surface.context.restore();
  }
}

/** From the start of the turn in which it went out. It is `Infinity` for a living snake. */
function turnsSinceExit({ view, progress }: BoardFrame, { exit }: BattleSnake): number {
  return exit ? Math.max(0, view.turn - 1 - exit.turn + progress) : Number.POSITIVE_INFINITY;
}

function hasCrashed({ out }: BattleSnake): boolean {
  return out !== null && out !== "hunger" && out !== "resigned";
}

/** From 0, as the head hits, to 1 at the end of that turn. */
function crashAge(frame: BoardFrame, snake: BattleSnake): number {
  return clamp((turnsSinceExit(frame, snake) - LUNGE) / (1 - LUNGE), 0, 1);
}

function shakeOf(frame: BoardFrame): number {
  const ages = frame.view.snakes.filter(hasCrashed).map((snake) => crashAge(frame, snake));
  const age = Math.min(1, ...ages);
  return Math.sin(age * SHAKES * FULL_TURN) * (1 - age) * SHAKE;
}

/** It is `null` for a snake that has not yet eaten. */
function turnsSinceMeal({ turn }: Board, { health, out }: BattleSnake): number | null {
  const turns = FULL_HEALTH - health;
  return turns < turn && !out ? turns : null;
}

function paintTints({ context }: Pen, { setup }: Board, tints: Tints): void {
  for (const [cell, tint] of tints.entries()) {
    if (!tint) continue;
    const { x, y } = centreOf(setup, cell);
    context.fillStyle = tint;
    context.fillRect(x - 0.5, y - 0.5, 1, 1);
  }
}

/** The rules have the apple eaten as the turn begins; on screen the head has yet to reach it. */
function paintMeal(pen: Pen, { view, progress }: BoardFrame, snake: BattleSnake): void {
  const turns = turnsSinceMeal(view, snake);
  if (progress >= 1) return;
  if (turns === 0) paintApple(pen, centreOf(view.setup, snake.body[0]), 1 - progress ** 2);
  if (turns === 1) paintCrumbs(pen, centreOf(view.setup, snake.body[1]), progress);
}

function paintSnake(pen: Pen, trunk: Trunk, pattern: Pattern, frame: BoardFrame, seat: Seat): void {
  const { view, progress } = frame;
  const snake = view.snakes[seat];
  const body = bodyOf(view, snake);
  const lunge = hasCrashed(snake) ? Math.min(turnsSinceExit(frame, snake), LUNGE) : 0;
  const spine = new Spine(body, progress, lunge);
  const meal = turnsSinceMeal(view, snake);

  const place = spine.at(0);
  const ahead = OFFSETS[body.direction];
  const facesItsMove = hasCrashed(snake) || spine.length === 0;
  const angle = facesItsMove ? Math.atan2(ahead.y, ahead.x) : spine.headingAt(0);
  const face = faceOf(frame, snake, place, angle);

  const { width, height, mode } = view.setup;
  const lumps = meal === null ? [] : [meal + progress - 1];
  pen.context.save();
  if (mode === "wrap") pen.context.clip(new Path2D(`M0 0H${width}V${height}H0Z`));
  paintBody(pen, { spine, trunk, lumps, rainbow: 0, pattern });
  for (const copy of copiesOf(view.setup, place)) {
    posed(pen, { ...copy, angle, scale: HEAD_SCALE }, () => {
      if (spine.length < COIL.radius)
        fillOutlined(pen, disc(COIL, COIL.radius), trunk.colours.skin);
      paintHead(pen, face, trunk.colours);
    });
  }
  pen.context.restore();
}

/** The longest snake wears a crown, as it wins any meeting of heads. */
function faceOf(frame: BoardFrame, snake: BattleSnake, head: Place, heading: number): Face {
  const { view, progress } = frame;
  const calm: Face = { mood: "alert", gaze: 0, gape: 0, tongue: 0, crown: 0 };
  if (snake.out) return crashAge(frame, snake) > 0 ? { ...calm, mood: "dazed" } : calm;
  if (view.turn === 0) return { ...calm, tongue: 1 };

  const rivals = rivalsOf(view, snake);
  const crown = rivals.every(({ body }) => body.length < snake.body.length) ? 1 : 0;
  if (rivals.length === 0) return { ...calm, mood: "happy", crown };
  if (turnsSinceMeal(view, snake) === 0) return { ...calm, gape: 1 - progress ** 4, crown };

  const stepsTo = (cell: number): number => distance(view.setup, snake.body[0], cell);
  const sights = [...view.apples, ...rivals.map(({ body }) => body[0])];
  const [nearest] = sights.sort((one, other) => stepsTo(one) - stepsTo(other));
  const { x, y } = centreOf(view.setup, nearest);
  return { ...calm, gaze: Math.atan2(y - head.y, x - head.x) - heading, crown };
}

function rivalsOf({ snakes }: Board, snake: BattleSnake): BattleSnake[] {
  return snakes.filter((other) => other !== snake && !other.out);
}

/** A hungry snake gets a ring that runs out. One that is near another head shows its length. */
function paintWarnings(pen: Pen, { view, progress }: BoardFrame, snake: BattleSnake): void {
  const { setup } = view;
  const spine = new Spine(bodyOf(view, snake), progress);

  if (snake.health <= HUNGRY) {
    const ring = new Path2D();
    ring.arc(0, 0, HUNGER_RING.radius, 0, (FULL_TURN * snake.health) / HUNGRY);
    for (const head of copiesOf(setup, spine.at(0))) {
      posed(pen, head, () => stroke(pen, ring, pen.palette.red, HUNGER_RING.width));
    }
  }

  const isNear = ({ body, exit, out }: BattleSnake): boolean => {
    const isBeatenHead = out === "head" && exit?.turn === view.turn - 1;
    const head = isBeatenHead ? exit.body[0] : body.at(0);
    return head !== undefined && distance(setup, head, snake.body[0]) <= NEAR;
  };
  const others = view.snakes.filter((other) => other !== snake);
  if (others.some(isNear)) paintLength(pen, spine, snake.body.length);
}

function paintLength(pen: Pen, spine: Spine, length: number): void {
  if (spine.length < LENGTH_TAG.behindHead) return;
  const growth = legibleSize(pen, LENGTH_TAG.textSize) / LENGTH_TAG.textSize;
  for (const neck of copiesOf(spine.setup, spine.at(LENGTH_TAG.behindHead))) {
    fillOutlined(pen, disc(neck, LENGTH_TAG.radius * growth), CRAYONS.white, CRAYONS.pupil);
    pen.context.textAlign = "center";
    pen.context.textBaseline = "middle";
    pen.context.fillStyle = CRAYONS.pupil;
    write(pen, length, neck, LENGTH_TAG.textSize);
  }
}

function paintCrash(pen: Pen, frame: BoardFrame, snake: BattleSnake): void {
  const age = crashAge(frame, snake);
  if (!hasCrashed(snake) || age === 0 || turnsSinceExit(frame, snake) >= FADE_TURNS) return;

  const body = bodyOf(frame.view, snake);
  const cell = snake.out === "edge" ? null : neighbour(body.setup, body.body[0], body.direction);
  if (snake.out === "head" && snake.exit) paintLength(pen, new Spine(body, 1), snake.exit.length);
  else paintObstacle(pen, body, cell);
  paintImpact(pen, body, popped(age) * STAR_SCALE);
}
