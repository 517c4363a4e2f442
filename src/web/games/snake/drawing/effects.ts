/** Animations that last longer than a step. Each starts when a view differs from the last. */
import type { SnakeView } from "../../../../games/snake/rules.ts";

const DURATIONS_MS = {
  /** The tongue flicks as the snake arrives, and then it lies still. */
  greeting: 1500,
  newApple: 380,
  crumbs: 480,
  crash: 520,
  /** A rainbow runs down a snake that has filled the board. */
  win: 1800,
};

type Effect = keyof typeof DURATIONS_MS;

/** At high speeds, more lumps than this would hide the shape of the snake. */
const MOST_LUMPS = 4;
/** With more steps than this in a frame, an apple is gone before it could grow. */
const MOST_STEPS_SHOWN = 3;

export class Effects {
  readonly #elapsedMs = new Map<Effect, number>();
  #view: SnakeView | null = null;
  /** The steps at which the apples still inside the snake were eaten. */
  #eatenAt: number[] = [];
  /** The cell of the latest apple eaten. */
  bitten: number | null = null;
  /** The apples that were there before it, which do not grow again. */
  ripe: readonly number[] = [];

  get moving(): boolean {
    return this.#elapsedMs.size > 0;
  }

  /** From 0, when an effect starts, to 1, when it is over or never began. */
  age(effect: Effect): number {
    return (this.#elapsedMs.get(effect) ?? DURATIONS_MS[effect]) / DURATIONS_MS[effect];
  }

  /** How far behind the head each swallowed apple is, in cells. */
  lumps(view: SnakeView, progress: number): number[] {
    return this.#eatenAt.map((step) => view.steps - step + progress - 1);
  }

  advance(view: SnakeView, elapsedMs: number): void {
    for (const [effect, before] of this.#elapsedMs) {
      if (before + elapsedMs < DURATIONS_MS[effect])
        this.#elapsedMs.set(effect, before + elapsedMs);
      else this.#elapsedMs.delete(effect);
    }

    if (view !== this.#view) this.#notice(this.#view, view);
    this.#view = view;
  }

  /** Jumps to the end of everything that moves by itself. */
  skip(): void {
    this.#elapsedMs.clear();
  }

  #notice(before: SnakeView | null, view: SnakeView): void {
    if (!before || view.steps < before.steps || view.steps === 0) {
      this.skip();
      this.#eatenAt = [];
      this.ripe = [];
      this.#elapsedMs.set("greeting", 0).set("newApple", 0);
      return;
    }

    if (view.crash && !before.crash) this.#elapsedMs.set("crash", 0);
    if (view.apple === null) {
      this.#elapsedMs.set("win", 0);
      this.#eatenAt = [];
    } else if (view.score > before.score && view.steps - before.steps <= MOST_STEPS_SHOWN) {
      this.#elapsedMs.set("newApple", 0).set("crumbs", 0);
      this.bitten = before.apples.find((apple) => !view.apples.includes(apple)) ?? null;
      this.ripe = before.apples;
      this.#eatenAt = [...this.#eatenAt.slice(1 - MOST_LUMPS), view.steps];
    }
    this.#eatenAt = this.#eatenAt.filter((step) => view.steps - step <= view.body.length);
  }
}
