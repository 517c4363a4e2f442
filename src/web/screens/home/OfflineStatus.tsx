import { CircleCheck, Download } from "lucide-preact";
import type { VNode } from "preact";
import { offlineMessages } from "../../../messages/offline.ts";
import { install, installPrompt } from "../../kit/offline/install.ts";
import { standing } from "../../kit/offline/offline.ts";
import { hasUpdate, UpdateOffer } from "../../kit/offline/UpdateOffer.tsx";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import "./offlineStatus.css";

/** A phone has room for one button here, and an update comes before installing. */
export function OfflineStatus(): VNode {
  const text = inLanguage(offlineMessages);

  return (
    <footer class="offline-status">
      <p role="status">
        {standing.value && (
          <>
            <CircleCheck size={18} strokeWidth={2.4} aria-hidden="true" />
            {text.ready}
          </>
        )}
      </p>
      <UpdateOffer />
      {installPrompt.value && !hasUpdate() && (
        <Button label={text.install} icon={Download} onClick={install} />
      )}
    </footer>
  );
}
