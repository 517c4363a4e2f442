/** A gamepad's right stick and shoulder buttons, which work a camera. */
import { createFrames } from "../drawing/frames.ts";
import { connectedPads, isStandard } from "./padReading.ts";

/** Each is how far the control is pushed, from -1 to 1, times the seconds that it was held. */
export interface CameraPush {
  readonly right: number;
  readonly down: number;
  readonly closer: number;
}

/** Numbers of the standard mapping. On other pads these axes may be triggers, which rest at -1. */
const STICK = { across: 2, down: 3 } as const;
const SHOULDERS = { left: 4, right: 5 } as const;
/** A stick at rest is seldom quite in the middle. */
const DEAD_ZONE = 0.2;

/** Reports once a frame while anything is pushed. Gives a function that stops listening. */
export function watchCameraStick(onPush: (push: CameraPush) => void): () => void {
  const frames = createFrames((elapsedMs) => {
    const pads = connectedPads().filter(isStandard);
    for (const pad of pads) {
      const push = pushOf(pad, elapsedMs / 1000);
      if (push.right || push.down || push.closer) onPush(push);
    }
    return pads.length > 0;
  });

  addEventListener("gamepadconnected", frames.wake);
  frames.wake();
  return () => {
    removeEventListener("gamepadconnected", frames.wake);
    frames.stop();
  };
}

function pushOf({ axes, buttons }: Gamepad, seconds: number): CameraPush {
  const held = (button: number): number => (buttons[button]?.pressed ? seconds : 0);
  return {
    right: pastDeadZone(axes[STICK.across]) * seconds,
    down: pastDeadZone(axes[STICK.down]) * seconds,
    closer: held(SHOULDERS.right) - held(SHOULDERS.left),
  };
}

function pastDeadZone(lean = 0): number {
  return (Math.sign(lean) * Math.max(0, Math.abs(lean) - DEAD_ZONE)) / (1 - DEAD_ZONE);
}
