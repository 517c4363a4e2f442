/** Aiming by keys, gamepad or drag. */

import { useSignal } from "@preact/signals";
import type { RefObject } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { clamp } from "../../../core/numbers.ts";
import { caper } from "../../../games/caper/game.ts";
import type { Leap } from "../../../games/caper/notation.ts";
import { ANGLE_STEP, FULL_POWER } from "../../../games/caper/tuning.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import { announce } from "../../kit/announce.ts";
import { useInterruption } from "../../kit/attention.ts";
import { StepClock } from "../../kit/clock.ts";
import { TICK } from "../../kit/commonSounds.ts";
import { useFrames } from "../../kit/drawing/frames.ts";
import { type Controls, STEPS, useControls } from "../../kit/input/controls.ts";
import { type Point, useDrag } from "../../kit/input/pointer.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { choicesOf } from "../../play/choices.ts";
import { type Aim, CHARGE_STEPS_PER_SECOND, chargeAfter, leapOfPull, nearestAngle } from "./aim.ts";
import { CHARGE } from "./sounds.ts";

/** A press that skipped a flight is a leap too only if it is held for this many steps. */
const STEPS_OF_A_TAP = 3;

export interface Pull {
  readonly from: Point;
  readonly to: Point;
}

interface Charge {
  readonly clock: StepClock;
  readonly skipped: boolean;
  steps: number;
}

interface AimActions {
  /** Asked at the moment of a press, which may come before the last one was drawn. */
  canLeap(): boolean;
  /** Ends the flight being shown, and says whether there was one. */
  skipFlight(): boolean;
  leap(leap: Leap): void;
}

/** For a board that shares its screen. Without one, every drag and key is for aiming. */
interface AimArea {
  /** A drag must begin on it. */
  readonly element: RefObject<HTMLElement | null>;
  readonly takesKeys: boolean;
}

export interface Aiming {
  readonly aim: Aim;
  readonly pull: Pull | null;
  /** Drops any charge or pull, and points straight up. */
  reset(): void;
  /** Turns to a leap's angle, and to its power too where up and down set that. */
  pointAt(leap: Leap): void;
}

function soundPower(power: number): void {
  playSound(CHARGE, 1 + (2 * power) / FULL_POWER);
}

export function useAim(actions: AimActions, area?: AimArea): Aiming {
  const aim = useSignal<Aim>({ angle: 0, power: null });
  const pull = useSignal<Pull | null>(null);
  const charge = useRef<Charge | null>(null);
  const steppedPower = useSignal(FULL_POWER / 2);
  const byStep = choicesOf(caper).value.power === "steps";

  function setAim(angle: number, power: number | null): void {
    const before = aim.value;
    if (angle === before.angle && power === before.power) return;

    aim.value = { angle, power };
    if (power !== null && power !== before.power) soundPower(power);
    else if (angle !== before.angle) playSound(TICK, 1 + angle / 360);
  }

  function cancel(): void {
    charge.current = null;
    pull.value = null;
    setAim(aim.value.angle, null);
  }

  function letGo(): void {
    const { angle, power } = aim.value;
    cancel();
    if (power !== null && actions.canLeap()) actions.leap({ angle, power });
  }

  function turn(notches: number): void {
    if (pull.value || !actions.canLeap()) return;
    setAim(nearestAngle(aim.value.angle + notches * ANGLE_STEP), aim.value.power);
    announce(inLanguage(caperMessages).angle(aim.value.angle));
  }

  function stepPower(notches: number): void {
    if (pull.value || !actions.canLeap()) return;
    steppedPower.value = clamp(steppedPower.value + notches, 1, FULL_POWER);
    soundPower(steppedPower.value);
    announce(`${inLanguage(caperMessages).power} ${steppedPower.value}`);
  }

  function leapAtOnce(): void {
    if (actions.skipFlight() || pull.value || !actions.canLeap()) return;
    actions.leap({ angle: aim.value.angle, power: steppedPower.value });
  }

  const wakeCharge = useFrames((elapsedMs) => {
    const held = charge.current;
    if (!held) return false;

    held.steps += held.clock.advance(elapsedMs, CHARGE_STEPS_PER_SECOND);
    setAim(aim.value.angle, chargeAfter(held.steps));
    return true;
  });

  function beginCharge(): void {
    const skipped = actions.skipFlight();
    if (pull.value || charge.current || !actions.canLeap()) return;

    charge.current = { clock: new StepClock(), skipped, steps: 0 };
    setAim(aim.value.angle, chargeAfter(0));
    wakeCharge();
  }

  function pullTo(to: Point, from: Point): void {
    if (!pull.value) return;
    const leap = leapOfPull(from, to);
    pull.value = { from, to };
    setAim(leap?.angle ?? aim.value.angle, leap?.power ?? null);
  }

  useInterruption(cancel);
  // A key that is let go elsewhere would leave the meter swinging.
  useEffect(() => {
    if (area?.takesKeys === false && charge.current) cancel();
  }, [area?.takesKeys]);

  const controls: Controls = {
    onPress(action, { repeat }) {
      if (action === "left" || action === "right") turn(STEPS[action].x);
      if (byStep && (action === "up" || action === "down")) stepPower(-STEPS[action].y);
      if (action === "primary" && !repeat) {
        if (byStep) leapAtOnce();
        else beginCharge();
      }
      if (action === "secondary") {
        cancel();
        actions.skipFlight();
      }
    },
    onRelease(action) {
      if (action !== "primary" || !charge.current) return;
      if (charge.current.skipped && charge.current.steps < STEPS_OF_A_TAP) cancel();
      else letGo();
    },
  };
  useControls(controls, area?.takesKeys);
  useDrag({
    onStart(at) {
      if (area && !area.element.current?.contains(document.elementFromPoint(at.x, at.y))) return;
      actions.skipFlight();
      cancel();
      if (actions.canLeap()) pull.value = { from: at, to: at };
    },
    onMove: pullTo,
    // The leap is the one last shown: a finger drifts as it lifts.
    onEnd: () => pull.value && letGo(),
    onCancel: cancel,
  });

  function reset(): void {
    cancel();
    aim.value = { angle: 0, power: null };
  }

  function pointAt({ angle, power }: Leap): void {
    steppedPower.value = power;
    if (!pull.value) setAim(angle, aim.value.power);
  }

  const power = byStep && !pull.value ? steppedPower.value : aim.value.power;
  return { aim: { angle: aim.value.angle, power }, pull: pull.value, reset, pointAt };
}
