import { useState } from "preact/hooks";
import { clamp } from "../../../core/numbers.ts";
import { useLatest } from "../../kit/useLatest.ts";
import { usePlayback } from "../usePlayback.ts";

/** A lesson's playback. The lesson keeps its own steps, and says each time how far to play. */
export interface Playhead {
  readonly step: number;
  /** How far that step has come, from 0 to 1. */
  readonly progress: number;
  readonly playing: boolean;
  seek(step: number): void;
  play(from: number, to: number): void;
}

export function usePlayhead(stepsPerSecond: number, firstStep = 0): Playhead {
  const pace = useLatest(stepsPerSecond);
  const [steps] = useState(() => ({
    length: firstStep,
    at(step: number) {
      return { step: clamp(step, 0, this.length) };
    },
  }));
  const pacing = { speeds: [1], durationMs: () => 1000 / pace.current };
  const playback = usePlayback(steps, pacing, (created) => created.seek(firstStep));

  function play(from: number, to: number): void {
    steps.length = to;
    playback.seek(from);
    playback.stepForward();
    if (!playback.atEnd) playback.play();
  }

  const { shown, progress, moving } = playback;
  return { step: shown.step, progress, playing: moving, seek: (step) => play(step, step), play };
}
