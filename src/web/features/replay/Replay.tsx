import { Gamepad2 } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameError, orRefusal } from "../../../core/errors.ts";
import type { ArcadeGame } from "../../../core/game.ts";
import type { Match } from "../../../core/match.ts";
import { RESIGN } from "../../../core/notation.ts";
import type { Playback } from "../../../core/playback.ts";
import { branchOff } from "../../../core/players.ts";
import { Timeline } from "../../../core/timeline.ts";
import { endedTry } from "../../../formats/dailyTry.ts";
import { loadMatch } from "../../../formats/loadMatch.ts";
import type { GameId } from "../../../games/registry.ts";
import { describeError } from "../../../messages/errors.ts";
import { joinParts } from "../../../messages/games/gameTexts.ts";
import {
  describeMove,
  describeResult,
  describeSetup,
  namesOf,
} from "../../../messages/narration.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { gameScreens } from "../../games/registry.ts";
import { announce } from "../../kit/announce.ts";
import { useBackCloses } from "../../kit/back.ts";
import { focusStage } from "../../kit/input/focus.ts";
import { inLanguage, language, reducedMotion } from "../../kit/settings.ts";
import { ShareButton } from "../../kit/share/ShareButton.tsx";
import { BackButton, Button } from "../../kit/ui/Button.tsx";
import { MessageScreen } from "../../kit/ui/MessageScreen.tsx";
import { GameFrame } from "../../play/frame/GameFrame.tsx";
import { chosenPlan } from "../../play/plans.ts";
import type { ReplayView } from "../../play/replayView.ts";
import { Session } from "../../play/session.ts";
import { usePlayback } from "../../play/usePlayback.ts";
import { describePosition, formatNumber, Transport } from "./Transport.tsx";
import "./replay.css";

/** Moves that follow each other faster than this could not be read out. */
const SHORTEST_ANNOUNCED_MS = 700;

/** A screen that shows a recording of any game, or why it cannot. `backTo` is a hash. */
export async function loadReplay(recording: string, backTo: string): Promise<() => VNode> {
  const timeline = orRefusal(() => new Timeline(loadMatch(recording)));
  if (timeline instanceof GameError) return () => <Unplayable error={timeline} backTo={backTo} />;

  const replayView = await gameScreens[timeline.match.game.id as GameId].loadReplayView();
  return () => <Viewer {...{ recording, timeline, replayView, backTo }} />;
}

export function Unplayable({ error, backTo }: { error: GameError; backTo: string }): VNode {
  const text = inLanguage(replayMessages);
  const detail = describeError(error, language.value);
  return (
    <MessageScreen
      title={text.unplayable}
      detail={detail}
      back={{ label: text.back, href: backTo }}
    />
  );
}

interface ViewerProps {
  readonly recording: string;
  readonly timeline: Timeline;
  readonly replayView: ReplayView;
  readonly backTo: string;
}

function Viewer(props: ViewerProps): VNode {
  const { timeline, replayView } = props;
  const [sequel, setSequel] = useState<Match | null>(null);
  const playback = usePlayback(timeline, replayView, (created) => {
    // A puzzle begins after its opening, which nobody played.
    if (endedTry(timeline.match)) created.seek(Number(timeline.match.meta.givenMoves) || 0);
    if (!reducedMotion.peek()) created.play();
  });
  useBackCloses(sequel && (() => setSequel(null)));

  if (!sequel || !replayView.Sequel) {
    return <ReplayFrame {...props} playback={playback} onSequel={setSequel} />;
  }
  const { backToReplay } = inLanguage(replayMessages);
  const back = <BackButton label={backToReplay} onClick={() => setSequel(null)} />;
  return <replayView.Sequel match={sequel} back={back} />;
}

interface ReplayFrameProps extends ViewerProps {
  readonly playback: Playback;
  /** Gets the match, in a game that plays on within the viewer. */
  readonly onSequel: (match: Match) => void;
}

function ReplayFrame(props: ReplayFrameProps): VNode {
  const { timeline, replayView, playback } = props;
  const text = inLanguage(replayMessages);
  const { shown, playing, atEnd } = playback;
  const { match } = timeline;
  const names = useMemo(() => namesOf(match, language.value), [match, text]);
  const result = useMemo(() => describeResult(match, language.value), [timeline, text]);
  const caption = describeMove(shown, match, language.value);
  const [asksResult, setAsksResult] = useState(false);
  const keepsResult = !!match.outcome && !atEnd && !asksResult;

  useLayoutEffect(() => {
    if (shown.before && shown.move?.text !== RESIGN) replayView.report?.(playback, shown.before);

    if (!playing) announce(`${describePosition(shown, timeline)}. ${caption}`);
    else if (playback.durationMs >= SHORTEST_ANNOUNCED_MS) announce(caption);
    if (atEnd && result !== caption) announce(result);
  }, [shown]);

  function tellResult(): void {
    setAsksResult(true);
    announce(result);
    focusStage();
  }

  /** Hands the position on show to the game's screen, which can bring back the game it replaces. */
  function playOn(): void {
    playback.seek(playback.shown.step);
    const sequel = branchOff(match, playback.shown.moveCount);
    if (replayView.Sequel) {
      props.onSequel(sequel);
      return;
    }
    new Session(chosenPlan(sequel.game as ArcadeGame)).restart(sequel);
    location.hash = `#/${sequel.game.id}`;
  }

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
      gameId={match.game.id as GameId}
      class="replay-frame"
      subtitle={joinParts(text.replay, soloName, setupWords)}
      back={<BackButton label={text.back} href={props.backTo} />}
      aspect={replayView.aspect(match.setup)}
      stats={[{ label: text.move, value: counter }, ...replayView.stats(shown, names)]}
      status={
        <>
          <p class="status-line">{caption}</p>
          <p class="replay-result note">
            {keepsResult ? (
              <button type="button" onClick={tellResult}>
                {text.tellResult}
              </button>
            ) : (
              <>
                {match.outcome && !atEnd && `${text.inTheEnd} `}
                <span data-reached={atEnd}>{result}</span>
              </>
            )}
          </p>
          <Transport playback={playback} />
        </>
      }
      actions={
        <>
          <Button label={text.playOn} icon={Gamepad2} disabled={!!shown.outcome} onClick={playOn} />
          <ShareButton recording={() => props.recording} />
        </>
      }
      help={text.help}
      ending={null}
    >
      <replayView.Stage playback={playback} names={names} />
    </GameFrame>
  );
}
