import { useRef } from "preact/hooks";
import { useInterruption } from "../../kit/attention.ts";
import { MOVES, useControls } from "../../kit/input/controls.ts";
import type { Point } from "../../kit/input/pointer.ts";
import { useSwipes } from "../../kit/input/swipes.ts";
import { useWakeLock } from "../../kit/wakeLock.ts";
import type { Driver } from "./driver.ts";

/** Hands every person's keys, gamepad and finger to the driver. */
export function useSteering(driver: Driver): void {
  /** A tap starts or resumes only a game that was stopped when the finger landed. */
  const tapResumes = useRef(false);

  useInterruption(() => driver.pause());
  useWakeLock(driver.playing);

  useControls({
    onSteer: (direction, person) => driver.steer(person, MOVES[direction]),
    onPress(action, { repeat }) {
      if (repeat) return;
      if (action === "primary" && driver.canSkip) driver.skip();
      else if (action === "primary" || action === "pause") driver.toggle();
      else if (action === "secondary") driver.pause();
    },
  });

  useSwipes({
    onStart() {
      tapResumes.current = !driver.playing;
    },
    onTurn: (turn, from) => driver.steer(personAt(from, driver.people.length), turn),
    onEnd() {
      if (tapResumes.current) driver.go();
    },
  });
}

/** Two people have half of the screen each, and more have a quarter. `play.css` draws the parts. */
function personAt({ x, y }: Point, people: number): number {
  const right = Number(x > innerWidth / 2);
  const top = Number(y < innerHeight / 2);
  if (people > 2) return 2 * top + right;
  return innerWidth > innerHeight ? right : top;
}
