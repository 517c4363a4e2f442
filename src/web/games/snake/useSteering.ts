import type { RefObject } from "preact";
import { useRef } from "preact/hooks";
import { useInterruption } from "../../kit/attention.ts";
import { centreOf, placeUnder } from "../../kit/garden/layout.ts";
import { device, isDirection, MOVES, useControls } from "../../kit/input/controls.ts";
import { turnTowards } from "../../kit/input/gestures.ts";
import type { Point } from "../../kit/input/pointer.ts";
import { useSwipes } from "../../kit/input/swipes.ts";
import { useWakeLock } from "../../kit/wakeLock.ts";
import type { Driver } from "./driver.ts";
import { shiftPace } from "./options.ts";

const PACE_KEYS: Readonly<Record<string, 1 | -1 | undefined>> = { "+": 1, "=": 1, "-": -1 };

/** Hands keys, gamepad, mouse and fingers to the driver. */
export function useSteering(driver: Driver, board: RefObject<HTMLElement | null>): void {
  /** A tap starts or resumes only a game that was stopped when the finger landed. */
  const tapResumes = useRef(false);

  useInterruption(() => driver.pause());
  useWakeLock(driver.piloted && driver.playing);

  useControls({
    onCharacter(character, { repeat }) {
      const levels = PACE_KEYS[character];
      if (levels && driver.piloted) shiftPace(levels);
      else if (character.toLowerCase() !== "b") return false;
      else if (!repeat) driver.switchControl();
      return true;
    },
    onPress(action, { repeat }) {
      if (repeat) return;
      if (isDirection(action)) driver.steer(MOVES[action]);
      else if (action === "secondary") driver.pause();
      else driver.toggle();
    },
  });

  function click(point: Point): void {
    if (driver.phase === "paused" || driver.piloted || !board.current) {
      driver.go();
      return;
    }
    const { setup, body } = driver.view;
    const target = placeUnder(setup, board.current.getBoundingClientRect(), point);
    driver.steer(turnTowards(target, centreOf(setup, body[0]), driver.heading));
  }

  useSwipes({
    onStart(point) {
      tapResumes.current = !isMouse() && !driver.playing;
      if (isMouse()) click(point);
    },
    onTurn(turn) {
      if (!isMouse()) driver.steer(turn);
    },
    onEnd() {
      if (tapResumes.current) driver.go();
    },
  });
}

function isMouse(): boolean {
  return device.peek() === "mouse";
}
