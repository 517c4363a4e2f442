import type { VNode } from "preact";
import { GameError } from "../../../core/errors.ts";
import { ErrorScreen } from "../../kit/ui/MessageScreen.tsx";
import { recordingsOf } from "../../play/history/history.ts";
import { loadReplay, Unplayable } from "../replay/Replay.tsx";
import { OPENED_FILE, openedRecording } from "./openedFile.ts";

/** The screen of `#/history/ID`: the replay of the match with this id. */
export async function loadPastMatch(id: string): Promise<() => VNode> {
  const reading =
    id === OPENED_FILE ? openedRecording() : recordingsOf([id]).then(([first]) => first);
  const found: unknown = await reading.catch((error) => error);

  if (typeof found === "string") return loadReplay(found, "#/history");
  if (found instanceof GameError) return () => <Unplayable error={found} backTo="#/history" />;
  return () => <ErrorScreen reason="notFound" />;
}
