import type { ComponentChildren, VNode } from "preact";
import { useMemo } from "preact/hooks";
import { GameError, orRefusal } from "../../../core/errors.ts";
import { Reel } from "../../../formats/reel.ts";
import type { GameId } from "../../../games/registry.ts";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { DeadEnd } from "../../kit/ui/DeadEnd.tsx";
import { Sign } from "../../kit/ui/Sign.tsx";
import { useLoaded } from "../../kit/useLoaded.ts";
import { adapters } from "./adapters.ts";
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
  const reel = useMemo(() => orRefusal(() => new Reel(recording)), [recording]);
  if (reel instanceof GameError) return <Unplayable error={reel} backTo={backTo} />;
  return <WithAdapter key={recording} reel={reel} backTo={backTo} actions={actions} />;
}

function WithAdapter(props: Omit<ReplayProps, "recording"> & { reel: Reel }): VNode {
  const gameId = props.reel.match.game.id as GameId;
  const loaded = useLoaded(adapters[gameId]);

  if (loaded === "failed") return <DeadEnd reason="crashed" />;
  if (!loaded) return <p class="loading">{inLanguage(homeMessages).loading}</p>;
  return <Viewer {...props} gameId={gameId} adapter={loaded.adapter} />;
}

export function Unplayable({ error, backTo }: { error: GameError; backTo: string }): VNode {
  const text = inLanguage(replayMessages);
  const detail = describeError(error, language.value);
  return <Sign title={text.unplayable} detail={detail} back={{ label: text.back, href: backTo }} />;
}
