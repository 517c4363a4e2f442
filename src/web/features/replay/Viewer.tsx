import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Match } from "../../../core/match.ts";
import { RESIGN } from "../../../core/notation.ts";
import type { Playback } from "../../../core/playback.ts";
import type { Timeline } from "../../../core/timeline.ts";
import type { GameId } from "../../../games/registry.ts";
import { joinParts } from "../../../messages/games/gameTexts.ts";
import {
  describeMove,
  describeResult,
  describeSetup,
  namesOf,
} from "../../../messages/narration.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { announce } from "../../kit/announce.ts";
import { useBackCloses } from "../../kit/back.ts";
import { inLanguage, language, reducedMotion } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { GameFrame } from "../../play/frame/GameFrame.tsx";
import type { ReplayView } from "../../play/replayView.ts";
import { usePlayback } from "../../play/usePlayback.ts";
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
  const playback = usePlayback(timeline, replayView, (created) => {
    if (!reducedMotion.peek()) created.play();
  });
  useBackCloses(sequel && (() => setSequel(null)));

  if (!sequel || !replayView.Sequel) {
    return <ReplayFrame {...props} playback={playback} onSequel={setSequel} />;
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

interface ReplayFrameProps extends ViewerProps {
  readonly playback: Playback;
  readonly onSequel: (match: Match) => void;
}

function ReplayFrame(props: ReplayFrameProps): VNode {
  const { gameId, timeline, replayView, playback } = props;
  const text = inLanguage(replayMessages);
  const { shown, playing, atEnd } = playback;
  const { match } = timeline;
  const names = useMemo(() => namesOf(match, language.value), [match, text]);
  const result = useMemo(() => describeResult(timeline.match, language.value), [timeline, text]);
  const caption = describeMove(shown, timeline.match, language.value);

  useLayoutEffect(() => {
    if (shown.before && shown.move?.text !== RESIGN) replayView.report?.(playback, shown.before);

    if (!playing) announce(`${describePosition(shown, timeline)}. ${caption}`);
    else if (playback.durationMs >= SHORTEST_ANNOUNCED_MS) announce(caption);
    if (atEnd && result !== caption) announce(result);
  }, [shown]);

  // Several players are named among the stats.
  const soloName = names.length === 1 && names[0] !== text.player && names[0];
  const setupWords = replayView.describeSetup?.(match) ?? describeSetup(match, language.value);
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
      subtitle={joinParts(text.replay, soloName, setupWords)}
      back={<Button label={text.back} icon={ArrowLeft} iconOnly="tight" href={props.backTo} />}
      aspect={replayView.aspect(match.setup)}
      stats={[{ label: text.move, value: counter }, ...replayView.stats(shown, names)]}
      status={
        <>
          <p class="status-line">{caption}</p>
          <p class="replay-result note">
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
