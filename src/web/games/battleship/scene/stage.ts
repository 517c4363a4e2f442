/** A canvas that draws a scene when asked or while something moves, and otherwise rests. */
import { type Camera, type Object3D, Scene, WebGLRenderer } from "three";
import { createFrames } from "../../../kit/drawing/frames.ts";
import type { Size } from "../../../kit/drawing/size.ts";
import type { Motion } from "./effects.ts";
import { discard } from "./paper.ts";

interface Running {
  readonly motion: Motion;
  readonly done?: () => void;
  elapsedMs: number;
  steppedMs: number;
}

export class Stage {
  readonly #renderer: WebGLRenderer;
  readonly #camera: Camera;
  readonly #scene = new Scene();
  readonly #slots = new Map<string, Object3D>();
  readonly #running = new Map<string, Running>();
  /** Freed only after the next drawing, so that shaders still in use are not compiled again. */
  readonly #replaced: Object3D[] = [];
  readonly #frames = createFrames((elapsedMs) => this.#draw(elapsedMs));
  #changed = false;

  constructor(context: WebGL2RenderingContext, camera: Camera) {
    this.#renderer = new WebGLRenderer({ canvas: context.canvas, context });
    this.#camera = camera;
  }

  /** Resizing wipes the canvas, so this draws at once. */
  resize({ width, height, pixelRatio }: Size): void {
    this.#renderer.setDrawingBufferSize(width, height, pixelRatio);
    this.#renderer.render(this.#scene, this.#camera);
  }

  /** Shows an object in place of whatever had this name. */
  put(name: string, object: Object3D | undefined): void {
    const old = this.#slots.get(name);
    if (old) this.#replaced.push(old.removeFromParent());
    this.#slots.delete(name);

    if (object) {
      this.#slots.set(name, object);
      this.#scene.add(object);
    }
    this.redraw();
  }

  /** Starts a motion, after skipping any of the same name to its end. */
  run(name: string, motion: Motion, done?: () => void): void {
    this.finish(name);
    this.#running.set(name, { motion, done, elapsedMs: 0, steppedMs: 0 });
    motion.step(0);
    this.put(name, motion.prop);
  }

  finish(name: string): void {
    const running = this.#running.get(name);
    if (!running) return;

    this.stop(name);
    running.motion.step(1);
    running.done?.();
  }

  /** Leaves a motion where it is. */
  stop(name: string): void {
    if (this.#running.delete(name)) this.put(name, undefined);
  }

  redraw(): void {
    this.#changed = true;
    this.#frames.wake();
  }

  dispose(): void {
    this.#frames.stop();
    for (const object of [...this.#slots.values(), ...this.#replaced]) discard(object);
    this.#renderer.dispose();
    // A browser allows only a few contexts, and would keep this one until it is collected.
    if (!this.#renderer.getContext().isContextLost()) this.#renderer.forceContextLoss();
  }

  #draw(elapsedMs: number): boolean {
    for (const [name, running] of this.#running) {
      const { milliseconds, beatMs = 0 } = running.motion;
      running.elapsedMs += elapsedMs;
      if (running.elapsedMs >= milliseconds) {
        this.finish(name);
      } else if (running.elapsedMs - running.steppedMs >= beatMs) {
        running.steppedMs = running.elapsedMs;
        running.motion.step(running.elapsedMs / milliseconds);
        this.#changed = true;
      }
    }

    if (this.#changed) {
      this.#changed = false;
      this.#renderer.render(this.#scene, this.#camera);
      for (const object of this.#replaced.splice(0)) discard(object);
    }
    return this.#running.size > 0;
  }
}

// The sea's own clock. It runs for a while after the player does something, and slows to a halt.

/** Something that moves with the sea. */
export interface Living {
  readonly model: Object3D;
  poseAt(seconds: number): void;
}

const AWAKE_SECONDS = 4;
/** Twenty pictures a second are enough for motion this gentle, and spare the battery. */
const BEAT_MS = 48;

export class SeaClock {
  readonly #stage: Stage;
  readonly #living = new Map<string, Living>();
  #seconds = 0;

  constructor(stage: Stage) {
    this.#stage = stage;
  }

  /** Shows something in place of whatever had this name. */
  put(name: string, living: Living): void {
    this.#living.set(name, living);
    living.poseAt(this.#seconds);
    this.#stage.put(name, living.model);
  }

  stir(): void {
    const start = this.#seconds;
    this.halt();
    this.#stage.run("seaClock", {
      milliseconds: AWAKE_SECONDS * 1000,
      beatMs: BEAT_MS,
      step: (progress) => {
        // Full speed at first and none at the end, so nothing jumps when it stops or starts again.
        this.#seconds = start + AWAKE_SECONDS * (progress - progress ** 4 / 4);
        for (const living of this.#living.values()) living.poseAt(this.#seconds);
      },
    });
  }

  halt(): void {
    this.#stage.stop("seaClock");
  }
}
