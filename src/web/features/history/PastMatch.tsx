import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { GameError } from "../../../core/errors.ts";
import { ShareButton } from "../../kit/share/ShareButton.tsx";
import { ErrorScreen } from "../../kit/ui/MessageScreen.tsx";
import { recordingsOf } from "../../play/history/history.ts";
import { Replay, Unplayable } from "../replay/Replay.tsx";
import { OPENED_FILE, openedRecording } from "./openedFile.ts";

/** The replay of the match with this id in the history. */
export function PastMatch({ argument: id }: { readonly argument: string }): VNode | null {
  const [found, setFound] = useState<{ recording?: string; error?: unknown } | null>(null);

  useEffect(() => {
    const reading =
      id === OPENED_FILE ? openedRecording() : recordingsOf([id]).then(([first]) => first);
    reading.then(
      (recording) => setFound({ recording }),
      (error) => setFound({ error }),
    );
  }, [id]);

  if (!found) return null;
  const { recording, error } = found;
  if (error instanceof GameError) return <Unplayable error={error} backTo="#/history" />;
  if (recording === undefined) return <ErrorScreen reason="notFound" />;

  const share = <ShareButton recording={() => recording} />;
  return <Replay recording={recording} backTo="#/history" actions={share} />;
}
