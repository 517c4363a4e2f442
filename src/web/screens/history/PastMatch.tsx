import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { recordingOf } from "../../kit/history/history.ts";
import { ShareButton } from "../../kit/share/ShareButton.tsx";
import { DeadEnd } from "../home/DeadEnd.tsx";
import { Replay } from "../replay/Replay.tsx";
import { OPENED_FILE, openedRecording } from "./openedFile.ts";

/** The replay of the match with this id in the history. */
export function PastMatch({ argument: id }: { readonly argument: string }): VNode | null {
  const [found, setFound] = useState<{ recording?: string } | null>(null);

  useEffect(() => {
    const reading = id === OPENED_FILE ? openedRecording() : recordingOf(id);
    reading.then(
      (recording) => setFound({ recording }),
      () => setFound({}),
    );
  }, [id]);

  if (!found) return null;
  const { recording } = found;
  if (recording === undefined) return <DeadEnd reason="notFound" />;

  const share = <ShareButton recording={() => recording} />;
  return <Replay recording={recording} backTo="#/history" actions={share} />;
}
