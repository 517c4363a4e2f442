import type { FunctionComponent, VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { linkMessages } from "../../../messages/links.ts";
import { showNotice } from "../../kit/notices.ts";
import { inLanguage } from "../../kit/settings.ts";
import { beingShared } from "../../kit/share/sharing.ts";
import type { ShareMatchProps } from "./ShareMatch.tsx";

function close(): void {
  beingShared.value = null;
}

/** Opens the dialog that a `ShareButton` asks for. It holds every game's rules, so it loads late. */
export function Sharing(): VNode | null {
  const recording = beingShared.value;
  const [ShareMatch, setShareMatch] = useState<FunctionComponent<ShareMatchProps> | null>(null);

  useEffect(() => close, []);
  useEffect(() => {
    if (recording === null) return;
    import("./ShareMatch.tsx").then(
      (loaded) => setShareMatch(() => loaded.ShareMatch),
      () => {
        close();
        showNotice(() => inLanguage(linkMessages).unloaded);
      },
    );
  }, [recording]);

  if (recording === null || !ShareMatch) return null;
  return <ShareMatch key={recording} recording={recording} onClose={close} />;
}
