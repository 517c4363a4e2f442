import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { GameError, orRefusal } from "../../../core/errors.ts";
import { parseReplayLink } from "../../../formats/replayLink.ts";
import { ShareButton } from "../../kit/share/ShareButton.tsx";
import { BrokenLink } from "../../kit/ui/BrokenLink.tsx";
import { Replay } from "../replay/Replay.tsx";

/** `#/replay/DATA` shows the match in the link, and stores nothing. */
export function SharedReplay({ argument }: { argument: string }): VNode {
  const recording = useMemo(() => orRefusal(() => parseReplayLink(argument)), [argument]);
  if (recording instanceof GameError) return <BrokenLink error={recording} />;

  const share = <ShareButton recording={() => recording} />;
  return <Replay recording={recording} backTo="#/" actions={share} />;
}
