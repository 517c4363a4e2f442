import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { Match } from "../../../core/match.ts";
import { RESIGN } from "../../../core/notation.ts";
import type { Reel } from "../../../formats/reel.ts";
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
import { Projector } from "../../play/projector.ts";
import type { Adapter } from "../../play/replayView.ts";
import { PlayOn } from "./PlayOn.tsx";
import { Transport } from "./Transport.tsx";
import { describePosition, formatNumber } from "./wording.ts";
import "./replay.css";

/** Moves that follow each other faster than this could not be read out. */
const SHORTEST_ANNOUNCED_MS = 700;

interface ViewerProps {
  readonly gameId: GameId;
  /** Read once: another reel needs another `key`. */
  readonly reel: Reel;
  readonly adapter: Adapter;
  readonly backTo: string;
  readonly actions?: ComponentChildren;
}

export function Viewer(props: ViewerProps): VNode {
  const { reel, adapter } = props;
  const [sequel, setSequel] = useState<Match | null>(null);
  const [projector] = useState(() => {
    const created = new Projector(reel, adapter);
    if (!reducedMotion.peek()) created.play();
    return created;
  });

  if (!sequel || !adapter.Sequel) {
    return <Screening {...props} projector={projector} onSequel={setSequel} />;
  }
  const back = (
    <Button
      label={inLanguage(replayMessages).backToReplay}
      icon={ArrowLeft}
      iconOnly="tight"
      onClick={() => setSequel(null)}
    />
  );
  return <adapter.Sequel match={sequel} back={back} />;
}

interface ScreeningProps extends ViewerProps {
  readonly projector: Projector;
  readonly onSequel: (match: Match) => void;
}

function Screening(props: ScreeningProps): VNode {
  const { gameId, reel, adapter, projector } = props;
  const text = inLanguage(replayMessages);
  const { shown, atEnd } = projector;
  const { match } = reel;
  const names = useMemo(() => namesOf(match, text), [match, text]);
  const result = useMemo(() => describeResult(reel.match, language.value), [reel, text]);
  const caption = describeMove(shown, reel.match, language.value);

  const wake = useFrames((elapsedMs) => projector.advance(elapsedMs));
  const { playing } = projector;
  useLayoutEffect(wake, [shown, playing]);
  useInterruption(() => projector.pause());
  useWakeLock(playing);

  useLayoutEffect(() => {
    if (shown.before && shown.move?.text !== RESIGN) adapter.report?.(projector, shown.before);

    if (!playing) announce(`${describePosition(shown, reel)}. ${caption}`);
    else if (projector.durationMs >= SHORTEST_ANNOUNCED_MS) announce(caption);
    if (atEnd && result !== caption) announce(result);
  }, [shown]);

  // Two players are named among the stats.
  const soloName = names.length === 1 && names[0] !== text.player && names[0];
  const counter = (
    <>
      {formatNumber(shown.position)}
      <small>/{formatNumber(reel.length)}</small>
    </>
  );
  return (
    <GameFrame
      gameId={gameId}
      class="replay-frame"
      subtitle={[text.replay, soloName, adapter.describeSetup?.(match)].filter(Boolean).join(" · ")}
      back={<Button label={text.back} icon={ArrowLeft} iconOnly="tight" href={props.backTo} />}
      aspect={adapter.aspect(match.setup)}
      stats={[{ label: text.move, value: counter }, ...adapter.stats(shown, names)]}
      status={
        <>
          <p class="status-line">{caption}</p>
          <p class="replay-result">
            {match.outcome && !atEnd && `${text.inTheEnd} `}
            <span data-reached={atEnd}>{result}</span>
          </p>
          <Transport projector={projector} />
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
      <adapter.Stage projector={projector} names={names} />
    </GameFrame>
  );
}
