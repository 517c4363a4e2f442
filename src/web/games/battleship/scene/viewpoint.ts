/** Turns and zooms the board for the player, and resets the view. */
import { MathUtils, Vector2 } from "three";
import type { Square } from "../../../../games/battleship/sea.ts";
import type { CameraPush } from "../../../kit/input/cameraStick.ts";
import { easeOut } from "./effects.ts";
import { centreOf } from "./layout.ts";
import type { Lens } from "./lens.ts";
import {
  type Axis,
  between,
  homePose,
  meetsLimit,
  type Pose,
  slid,
  tipped,
  turned,
  zoomed,
} from "./pose.ts";
import type { Stage } from "./stage.ts";

const TURN_STEP = MathUtils.degToRad(15);
const ZOOM_STEP = 1.25;
const RADIANS_PER_PIXEL = 0.007;
/** For each second that a gamepad's stick or shoulder button is held. */
const STICK = { radians: 1.8, zoom: 2.5 } as const;
const GLIDE_MS = 220;
/** A cell further out than this, where 1 is the picture's edge, is brought back into view. */
const COMFORT = 0.8;

export class Viewpoint {
  /** With reduced motion, every change is instant. */
  glides = true;

  readonly #lens: Lens;
  readonly #stage: Stage;
  readonly #onMoved: () => void;
  #shown: Pose = homePose(1);
  /** Where a glide is heading, so that quick presses add up. At home it is `null`. */
  #goal: Pose | null = null;
  /** The axes whose keys have met the limit of tilt, and now turn the other way. */
  readonly #reversed = new Set<Axis>();

  constructor(lens: Lens, stage: Stage, onMoved: () => void) {
    this.#lens = lens;
    this.#stage = stage;
    this.#onMoved = onMoved;
  }

  /** At the limit of tilt the board swings back, so that every press moves it. */
  turn(axis: Axis, direction: 1 | -1): void {
    const from = this.#target();
    const step = direction * (this.#reversed.has(axis) ? -TURN_STEP : TURN_STEP);
    const bounces = meetsLimit(from, axis, step);
    if (bounces && !this.#reversed.delete(axis)) this.#reversed.add(axis);
    this.#glideTo(turned(from, axis, bounces ? -step : step));
  }

  zoom(direction: 1 | -1): void {
    this.#glideTo(zoomed(this.#target(), ZOOM_STEP ** direction));
  }

  goHome(): void {
    this.#reversed.clear();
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

  steer({ right, down, closer }: CameraPush): void {
    const spun = turned(this.#shown, "y", right * STICK.radians);
    this.#cutTo(zoomed(tipped(spun, down * STICK.radians), STICK.zoom ** closer));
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
