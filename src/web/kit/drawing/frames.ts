/** Animation frames on demand: nothing runs while nothing moves. */
import { useEffect, useMemo } from "preact/hooks";
import { useLatest } from "../useLatest.ts";

/** A longer gap is a stall or a hidden tab, and that time is lost rather than caught up. */
const LONGEST_FRAME_MS = 100;

/** Gets the time since the frame before, 0 after a rest, and says whether it needs another. */
export type FrameHandler = (elapsedMs: number) => boolean;

export interface Frames {
  /** Asks for a frame, unless one is on its way. */
  wake(): void;
  stop(): void;
}

export function createFrames(onFrame: FrameHandler): Frames {
  let request: number | null = null;
  let previous: number | null = null;
  let stopped = false;

  function runFrame(now: number): void {
    const elapsed = Math.min(now - (previous ?? now), LONGEST_FRAME_MS);
    request = null;
    if (onFrame(elapsed)) wake();
    previous = request === null ? null : now;
  }

  function wake(): void {
    if (!stopped) request ??= requestAnimationFrame(runFrame);
  }

  function stop(): void {
    stopped = true;
    if (request !== null) cancelAnimationFrame(request);
  }

  return { wake, stop };
}

/** Gives the function that wakes `onFrame`. Frames end with the component. */
export function useFrames(onFrame: FrameHandler): () => void {
  const latest = useLatest(onFrame);
  const frames = useMemo(() => createFrames((elapsedMs) => latest.current(elapsedMs)), [latest]);
  useEffect(() => frames.stop, [frames]);
  return frames.wake;
}
