/** Matches that play side by side, from their recordings. */
import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import type { Game } from "../../../../../core/game.ts";
import { Playback } from "../../../../../core/playback.ts";
import { Timeline } from "../../../../../core/timeline.ts";
import { loadMatch } from "../../../../../formats/loadMatch.ts";
import type { Result, Tournament } from "../../../../../formats/tournament.ts";
import { games } from "../../../../../games/registry.ts";
import type { ReplayView } from "../../../../play/replayView.ts";
import { recordingOf } from "../run/recordingOf.ts";
import { namesIn } from "./ranking.ts";
import type { Story } from "./reasons.ts";

/** A match that would last longer is played faster. */
const LONGEST_MS = 35_000;

/** Each match that is played again starts sandboxes of its own, so they take turns. */
let lastInLine: Promise<unknown> = Promise.resolve();

export async function storyOf(tournament: Tournament, result: Result): Promise<Story> {
  const asked = lastInLine.then(() => recordingOf(tournament, result));
  lastInLine = asked.catch(() => {});
  const recording = await asked;
  if (!recording) throw new Error("Played again, the match ended otherwise.");

  const match = loadMatch(recording, games[tournament.game] as Game);
  const names = namesIn(tournament, result);
  if (match.seats.length !== names.length) throw new Error("The recording is of another match.");
  return { match, result, names };
}

export interface Screening extends Story {
  readonly playback: Playback;
}

function screeningOf(story: Story, replayView: ReplayView): Screening {
  const timeline = new Timeline(story.match);
  const middle = timeline.at(Math.ceil(timeline.length / 2));
  const wholeMs = timeline.length * replayView.durationMs(middle, timeline);
  const speeds = [1, Math.max(1, wholeMs / LONGEST_MS)];
  const playback = new Playback(timeline, { speeds, durationMs: replayView.durationMs }, signal);
  playback.shiftSpeed(1);
  return { ...story, playback };
}

/** `null` while they load. One that cannot be shown is `null` in the list. The arguments are read once. */
export function useScreenings(
  tournament: Tournament,
  results: readonly Result[],
  replayView: ReplayView,
): (Screening | null)[] | null {
  const [screenings, setScreenings] = useState<(Screening | null)[] | null>(null);
  useEffect(() => {
    const loads = results.map((result) =>
      storyOf(tournament, result)
        .then((story) => screeningOf(story, replayView))
        .catch(() => null),
    );
    Promise.all(loads).then(setScreenings);
  }, []);
  return screenings;
}
