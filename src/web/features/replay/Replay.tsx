import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { GameError, orRefusal } from "../../../core/errors.ts";
import { Timeline } from "../../../core/timeline.ts";
import { loadMatch } from "../../../formats/loadMatch.ts";
import type { GameId } from "../../../games/registry.ts";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { gameScreens } from "../../games/registry.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { ErrorScreen, MessageScreen } from "../../kit/ui/MessageScreen.tsx";
import { useLoaded } from "../../kit/useLoaded.ts";
import { Viewer } from "./Viewer.tsx";

interface ReplayProps {
  /** A recording's text. */
  readonly recording: string;
  /** The hash that the way back leads to. */
  readonly backTo: string;
  /** Further buttons. */
  readonly actions?: ComponentChildren;
}

/** A whole screen that shows a recording of any game, or why it cannot. */
export function Replay({ recording, backTo, actions }: ReplayProps): VNode {
  const timeline = useMemo(() => orRefusal(() => new Timeline(loadMatch(recording))), [recording]);
  if (timeline instanceof GameError) return <Unplayable error={timeline} backTo={backTo} />;
  return <WithReplayView key={recording} timeline={timeline} backTo={backTo} actions={actions} />;
}

function WithReplayView(props: Omit<ReplayProps, "recording"> & { timeline: Timeline }): VNode {
  const gameId = props.timeline.match.game.id as GameId;
  const loaded = useLoaded(gameScreens[gameId].loadReplayView);

  if (loaded === "failed") return <ErrorScreen reason="crashed" />;
  if (!loaded) return <p class="loading">{inLanguage(homeMessages).loading}</p>;
  return <Viewer {...props} gameId={gameId} replayView={loaded} />;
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
