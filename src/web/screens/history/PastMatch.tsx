import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { historyMessages } from "../../../messages/history.ts";
import { recordingOf } from "../../kit/history/history.ts";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { DeadEnd } from "../home/DeadEnd.tsx";
import { Replay } from "../replay/Replay.tsx";
import { ShareMatch } from "../share/ShareMatch.tsx";
import { OPENED_FILE, openedRecording } from "./openedFile.ts";

/** The replay of the match with this id in the history. */
export function PastMatch({ argument: id }: { readonly argument: string }): VNode | null {
  const [found, setFound] = useState<{ recording?: string } | null>(null);
  const [sharing, setSharing] = useState(false);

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

  const share = (
    <Button
      label={inLanguage(historyMessages).share}
      icon={Share2}
      iconOnly="tight"
      onClick={() => setSharing(true)}
    />
  );
  return (
    <>
      <Replay recording={recording} backTo="#/history" actions={share} />
      {sharing && <ShareMatch recording={recording} onClose={() => setSharing(false)} />}
    </>
  );
}
