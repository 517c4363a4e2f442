/** The sea's own clock. It runs for a while after the player does something, and slows to a halt. */
import type { Object3D } from "three";
import type { Stage } from "./stage.ts";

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
