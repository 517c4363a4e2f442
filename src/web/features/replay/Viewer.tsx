import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Match } from "../../../core/match.ts";
import { RESIGN } from "../../../core/notation.ts";
import { Playback } from "../../../core/playback.ts";
import type { Timeline } from "../../../core/timeline.ts";
import type { GameId } from "../../../games/registry.ts";
import { describeMove, describeResult } from "../../../messages/narration.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { namesOf } from "../../../messages/seating.ts";
import { announce } from "../../kit/announce.ts";
import { useInterruption } from "../../kit/attention.ts";
import { useFrames } from "../../kit/drawing/frames.ts";
import { inLanguage, language, reducedMotion } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { useWakeLock } from "../../kit/wakeLock.ts";
import { GameFrame } from "../../play/frame/GameFrame.tsx";
import type { ReplayView } from "../../play/replayView.ts";
import { PlayOn } from "./PlayOn.tsx";
import { Transport } from "./Transport.tsx";
import { describePosition, formatNumber } from "./wording.ts";
import "./replay.css";

/** Moves that follow each other faster than this could not be read out. */
const SHORTEST_ANNOUNCED_MS = 700;

interface ViewerProps {
  readonly gameId: GameId;
  /** Read once: another timeline needs another `key`. */
  readonly timeline: Timeline;
  readonly replayView: ReplayView;
  readonly backTo: string;
  readonly actions?: ComponentChildren;
}

export function Viewer(props: ViewerProps): VNode {
  const { timeline, replayView } = props;
  const [sequel, setSequel] = useState<Match | null>(null);
  const [playback] = useState(() => {
    const created = new Playback(timeline, replayView);
    if (!reducedMotion.peek()) created.play();
    return created;
  });

  if (!sequel || !replayView.Sequel) {
    return <Watching {...props} playback={playback} onSequel={setSequel} />;
  }
  const back = (
    <Button
      label={inLanguage(replayMessages).backToReplay}
      icon={ArrowLeft}
      iconOnly="tight"
      onClick={() => setSequel(null)}
    />
  );
  return <replayView.Sequel match={sequel} back={back} />;
}

interface WatchingProps extends ViewerProps {
  readonly playback: Playback;
  readonly onSequel: (match: Match) => void;
}

function Watching(props: WatchingProps): VNode {
  const { gameId, timeline, replayView, playback } = props;
  const text = inLanguage(replayMessages);
  const { shown, atEnd } = playback;
  const { match } = timeline;
  const names = useMemo(() => namesOf(match, text), [match, text]);
  const result = useMemo(() => describeResult(timeline.match, language.value), [timeline, text]);
  const caption = describeMove(shown, timeline.match, language.value);

  const wake = useFrames((elapsedMs) => playback.advance(elapsedMs));
  const { playing } = playback;
  useLayoutEffect(wake, [shown, playing]);
  useInterruption(() => playback.pause());
  useWakeLock(playing);

  useLayoutEffect(() => {
    if (shown.before && shown.move?.text !== RESIGN) replayView.report?.(playback, shown.before);

    if (!playing) announce(`${describePosition(shown, timeline)}. ${caption}`);
    else if (playback.durationMs >= SHORTEST_ANNOUNCED_MS) announce(caption);
    if (atEnd && result !== caption) announce(result);
  }, [shown]);

  // Two players are named among the stats.
  const soloName = names.length === 1 && names[0] !== text.player && names[0];
  const counter = (
    <>
      {formatNumber(shown.step)}
      <small>/{formatNumber(timeline.length)}</small>
    </>
  );
  return (
    <GameFrame
      gameId={gameId}
      class="replay-frame"
      subtitle={[text.replay, soloName, replayView.describeSetup?.(match)]
        .filter(Boolean)
        .join(" · ")}
      back={<Button label={text.back} icon={ArrowLeft} iconOnly="tight" href={props.backTo} />}
      aspect={replayView.aspect(match.setup)}
      stats={[{ label: text.move, value: counter }, ...replayView.stats(shown, names)]}
      status={
        <>
          <p class="status-line">{caption}</p>
          <p class="replay-result">
            {match.outcome && !atEnd && `${text.inTheEnd} `}
            <span data-reached={atEnd}>{result}</span>
          </p>
          <Transport playback={playback} />
        </>
      }
      actions={
        <>
          <PlayOn {...props} />
          {props.actions}
        </>
      }
      help={text.help}
      ending={null}
    >
      <replayView.Stage playback={playback} names={names} />
    </GameFrame>
  );
}
