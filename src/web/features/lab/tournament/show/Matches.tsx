/** A scene of one to four matches. A press plays them, the next skips to their end, and the next goes on. */
import type { ComponentChildren, VNode } from "preact";
import { useEffect, useLayoutEffect } from "preact/hooks";
import { RESIGN } from "../../../../../core/notation.ts";
import type { Result, Tournament } from "../../../../../formats/tournament.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { announce } from "../../../../kit/announce.ts";
import { useFrames } from "../../../../kit/drawing/frames.ts";
import { inLanguage, reducedMotion } from "../../../../kit/settings.ts";
import type { ReplayView } from "../../../../play/replayView.ts";
import { describeStanding, MatchCard } from "./MatchCard.tsx";
import { type Screening, useScreenings } from "./screening.ts";

/** A board wider than this has its players beside it, even among four. */
const WIDEST_IN_A_COLUMN = 1.25;

/** What the teacher's key does within a scene. */
export interface Cue {
  readonly label: string;
  run(): void;
}

interface MatchesProps {
  readonly tournament: Tournament;
  readonly replayView: ReplayView;
  readonly matches: readonly Result[];
  readonly onCue: (cue: Cue | null) => void;
  readonly heading: (isOver: boolean) => ComponentChildren;
}

export function Matches({ tournament, replayView, matches, onCue, heading }: MatchesProps): VNode {
  const text = inLanguage(showMessages);
  const loaded = useScreenings(tournament, matches, replayView);
  const screenings = loaded?.filter((screening) => screening !== null) ?? [];
  const playbacks = screenings.map(({ playback }) => playback);
  const isPlaying = playbacks.some(({ playing }) => playing);
  const isOver = !!loaded && playbacks.every(({ atEnd }) => atEnd);

  const wake = useFrames((elapsedMs) =>
    playbacks.map((playback) => playback.advance(elapsedMs)).includes(true),
  );

  function play(): void {
    for (const playback of playbacks) playback.play();
    wake();
  }

  function skip(): void {
    for (const playback of playbacks) playback.seek(playback.timeline.length);
  }

  useLayoutEffect(() => {
    if (!reducedMotion.value) play();
  }, [loaded]);
  useLayoutEffect(() => {
    // A press while they load must not pass over them.
    if (!loaded) onCue({ label: text.loading, run: () => {} });
    else if (isOver) onCue(null);
    else onCue(isPlaying ? { label: text.skip, run: skip } : { label: text.play, run: play });
    return () => onCue(null);
  }, [loaded, isPlaying, isOver]);
  useEffect(() => {
    if (isOver) announce(screenings.map(describeEnding).join(". "));
  }, [isOver]);

  // The sounds of several boards at once would be only noise.
  const alone = matches.length === 1 ? playbacks[0] : undefined;
  useLayoutEffect(() => {
    const before = alone?.shown.before;
    if (before && alone.shown.move?.text !== RESIGN) replayView.report?.(alone, before);
  }, [alone?.shown]);

  const isWide = screenings.some(
    ({ match }) => replayView.aspect(match.setup) > WIDEST_IN_A_COLUMN,
  );
  const isUpright = matches.length > 1 && (!isWide || matches.length === 2);
  return (
    <>
      <header>{heading(isOver)}</header>
      <div class="show-matches" data-count={matches.length} data-upright={isUpright}>
        {!loaded && <p>{text.loading}</p>}
        {loaded?.map((screening, index) =>
          screening ? (
            <MatchCard key={index} screening={screening} replayView={replayView} />
          ) : (
            <p key={index}>{text.unplayable}</p>
          ),
        )}
      </div>
    </>
  );
}

function describeEnding({ result, names }: Screening): string {
  const standingOf = (seat: number): string => describeStanding(result.outcome, seat, names.length);
  return names
    .map((name, seat) => `${name} ${standingOf(seat) || (result.outcome.score ?? "")}`)
    .join(", ");
}
