/** The player's hold on the board: turning, zooming and the way home. */
import { MathUtils, Vector2 } from "three";
import type { Square } from "../../../../games/battleship/sea.ts";
import { easeOut } from "./effects.ts";
import { centreOf } from "./layout.ts";
import type { Lens } from "./lens.ts";
import { type Axis, between, homePose, type Pose, slid, tipped, turned, zoomed } from "./pose.ts";
import type { Stage } from "./stage.ts";

const TURN_STEP = MathUtils.degToRad(15);
const ZOOM_STEP = 1.25;
const RADIANS_PER_PIXEL = 0.007;
const GLIDE_MS = 220;
/** A cell further out than this, where 1 is the picture's edge, is brought back into view. */
const COMFORT = 0.8;

export class Viewpoint {
  /** Without motion, every change is a cut. */
  glides = true;

  readonly #lens: Lens;
  readonly #stage: Stage;
  readonly #onMoved: () => void;
  #shown: Pose = homePose(1);
  /** Where a glide is heading, so that quick presses add up. At home it is `null`. */
  #goal: Pose | null = null;

  constructor(lens: Lens, stage: Stage, onMoved: () => void) {
    this.#lens = lens;
    this.#stage = stage;
    this.#onMoved = onMoved;
  }

  turn(axis: Axis, direction: 1 | -1): void {
    this.#glideTo(turned(this.#target(), axis, direction * TURN_STEP));
  }

  zoom(direction: 1 | -1): void {
    this.#glideTo(zoomed(this.#target(), ZOOM_STEP ** direction));
  }

  goHome(): void {
    this.#glideTo(null);
  }

  /** Slides a zoomed picture until the square is well inside it. */
  reveal(square: Square): void {
    if (this.#shown.zoom <= 1) return;

    const at = this.#lens.fromScreen(this.#lens.toScreen(centreOf(square)));
    const back = at.clone().clampScalar(-COMFORT, COMFORT).sub(at);
    if (back.length() > 0)
      this.#glideTo({ ...this.#target(), centre: slid(this.#shown, back).centre });
  }

  drag(by: Vector2): void {
    const spun = turned(this.#shown, "y", by.x * RADIANS_PER_PIXEL);
    this.#cutTo(tipped(spun, by.y * RADIANS_PER_PIXEL));
  }

  pinch(factor: number, about: Vector2, by: Vector2): void {
    const lens = this.#lens;
    const slide = lens.fromScreen(by).sub(lens.fromScreen(new Vector2()));
    this.#cutTo(slid(zoomed(this.#shown, factor, lens.fromScreen(about)), slide));
  }

  /** Frames the board again after the picture has changed size. */
  refit(): void {
    this.#cutTo(this.#goal);
  }

  #target(): Pose {
    return this.#goal ?? homePose(this.#lens.size.x / this.#lens.size.y);
  }

  #cutTo(goal: Pose | null): void {
    this.#stage.stop("glide");
    this.#goal = goal;
    this.#show(this.#target());
  }

  #glideTo(goal: Pose | null): void {
    const from = this.#shown;
    this.#cutTo(goal);
    if (!this.glides) return;

    const to = this.#shown;
    this.#stage.run("glide", {
      milliseconds: GLIDE_MS,
      step: (progress) => this.#show(between(from, to, easeOut(progress))),
    });
  }

  #show(pose: Pose): void {
    this.#shown = pose;
    this.#lens.frame(pose);
    this.#stage.redraw();
    this.#onMoved();
  }
}
