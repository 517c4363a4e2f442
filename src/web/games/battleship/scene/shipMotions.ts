/** How ships ride the water: those afloat rock, and the others go down. */
import { MathUtils, type Object3D } from "three";
import type { Chart } from "../chart.ts";
import { arc, easeOut, type Motion } from "./effects.ts";
import type { Living } from "./seaClock.ts";
import { bodyOf } from "./shipModels.ts";

const ROCKING = { radians: 0.05, radiansPerSecond: 1.7 } as const;
const SINKING_MS = 1700;
/** The shares of that time by which a hidden ship has appeared, and at which it starts to go. */
const APPEARED = 0.18;
const FOUNDERS = 0.3;
/** A wreck stays half above water, so that its kind can still be seen. Radians and cells. */
const WRECK = { list: -0.42, trim: 0.1, draught: 0.15 } as const;
/** How much further it heels and rears on the way down, in radians. */
const LURCH = { list: -0.35, trim: 0.2 } as const;

/** Sets the ships in a chart's model afloat or aground. */
export function riding(model: Object3D, { ships }: Chart): Living {
  const bodies = (sunk: boolean): Object3D[] =>
    ships.filter((ship) => ship.sunk === sunk).flatMap(({ kind }) => bodyOf(kind, model) ?? []);
  for (const wreck of bodies(true)) founder(wreck, 1);

  const afloat = bodies(false);
  function poseAt(seconds: number): void {
    for (const [index, body] of afloat.entries()) {
      body.rotation.x = ROCKING.radians * Math.sin(seconds * ROCKING.radiansPerSecond + index * 2);
    }
  }
  return { model, poseAt };
}

/** A ship unfolds if it was hidden, stands for a moment, heels over and settles. */
export function sinking(body: Object3D, wasHidden: boolean): Motion {
  function step(progress: number): void {
    if (wasHidden) body.scale.setScalar(easeOut(Math.min(1, progress / APPEARED)));
    founder(body, MathUtils.smoothstep(progress, FOUNDERS, 1));
  }
  return { milliseconds: SINKING_MS, step };
}

function founder(body: Object3D, share: number): void {
  body.rotation.x = WRECK.list * share + LURCH.list * arc(share);
  body.rotation.z = WRECK.trim * share + LURCH.trim * arc(share);
  body.position.y = -WRECK.draught * share;
}
