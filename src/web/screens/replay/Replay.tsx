import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { GameError, orRefusal } from "../../../core/errors.ts";
import { Reel } from "../../../formats/reel.ts";
import type { GameId } from "../../../games/registry.ts";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { useTitle } from "../../kit/ui/useTitle.ts";
import { DeadEnd } from "../home/DeadEnd.tsx";
import type { Adapter } from "./adapter.ts";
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
  const [adapter, setAdapter] = useState<Adapter | "loading" | "failed">("loading");

  useLayoutEffect(() => {
    adapters[gameId]().then(
      (loaded) => setAdapter(loaded.adapter),
      () => setAdapter("failed"),
    );
  }, [gameId]);

  if (adapter === "failed") return <DeadEnd reason="crashed" />;
  if (adapter === "loading") return <p class="loading">{inLanguage(homeMessages).loading}</p>;
  return <Viewer {...props} gameId={gameId} adapter={adapter} />;
}

function Unplayable({ error, backTo }: { error: GameError; backTo: string }): VNode {
  const text = inLanguage(replayMessages);
  useTitle(text.unplayable);
  return (
    <main class="dead-end card">
      <h1>{text.unplayable}</h1>
      <p>{describeError(error, language.value)}</p>
      <div>
        <Button main label={text.back} icon={ArrowLeft} href={backTo} />
      </div>
    </main>
  );
}
