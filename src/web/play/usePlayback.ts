import { signal } from "@preact/signals";
import { useLayoutEffect, useState } from "preact/hooks";
import { type Pacing, Playback, type Steps } from "../../core/playback.ts";
import { useInterruption } from "../kit/attention.ts";
import { useFrames } from "../kit/drawing/frames.ts";
import { useWakeLock } from "../kit/wakeLock.ts";

/** Runs a playback in the page, and pauses it when the player leaves. The arguments are read once. */
export function usePlayback<Source extends Steps>(
  timeline: Source,
  pacing: Pacing<Source>,
  begin: (playback: Playback<Source>) => void,
): Playback<Source> {
  const [playback] = useState(() => {
    const created = new Playback(timeline, pacing, signal);
    begin(created);
    return created;
  });

  const { shown, playing } = playback;
  const wake = useFrames((elapsedMs) => playback.advance(elapsedMs));
  useLayoutEffect(wake, [shown, playing]);
  useInterruption(() => playback.pause());
  useWakeLock(playing);
  return playback;
}
