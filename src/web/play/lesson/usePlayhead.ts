import { useState } from "preact/hooks";
import { useInterruption } from "../../kit/attention.ts";
import { useFrames } from "../../kit/drawing/frames.ts";
import { useWakeLock } from "../../kit/wakeLock.ts";

/** A place in a sequence of steps, which can be set or left to run. */
export interface Playhead {
  readonly step: number;
  /** How far that step has come, from 0 to 1. */
  readonly progress: number;
  readonly playing: boolean;
  seek(step: number): void;
  play(from: number, to: number): void;
}

export function usePlayhead(stepsPerSecond: number, firstStep = 0): Playhead {
  const [{ position, goal }, setCourse] = useState({ position: firstStep, goal: firstStep });
  const step = Math.ceil(position);
  useWakeLock(position < goal);

  const wake = useFrames((elapsedMs) => {
    if (position === goal) return false;
    const gained = (elapsedMs * stepsPerSecond) / 1000;
    setCourse((course) => ({
      ...course,
      position: Math.min(course.position + gained, course.goal),
    }));
    return true;
  });

  function play(from: number, to: number): void {
    setCourse({ position: from, goal: to });
    wake();
  }

  useInterruption(() => {
    if (position < goal) play(step, step);
  });

  return {
    step,
    progress: 1 - (step - position),
    playing: position < goal,
    seek: (wanted) => play(wanted, wanted),
    play,
  };
}
