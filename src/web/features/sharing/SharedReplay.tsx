import type { VNode } from "preact";
import { GameError, orRefusal } from "../../../core/errors.ts";
import { parseReplayLink } from "../../../formats/replayLink.ts";
import { BrokenLink } from "../../kit/ui/BrokenLink.tsx";
import { loadReplay } from "../replay/Replay.tsx";

/** The screen of `#/replay/DATA`. It shows the match in the link, and stores nothing. */
export async function loadSharedReplay(data: string): Promise<() => VNode> {
  const recording = orRefusal(() => parseReplayLink(data));
  if (recording instanceof GameError) return () => <BrokenLink error={recording} />;
  return loadReplay(recording, "#/");
}
