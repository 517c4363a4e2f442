import { CircleCheck, Download, FileDown } from "lucide-preact";
import type { VNode } from "preact";
import { offlineMessages } from "../../../messages/offline.ts";
import { install, installPrompt } from "../../kit/offline/install.ts";
import { buildStatus } from "../../kit/offline/offline.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { hasUpdate, UpdateOffer } from "../../kit/offline/UpdateOffer.tsx";
import { inLanguage } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import "./offlineStatus.css";

const SINGLE_FILE = "recreio.html";

/** A phone has room for one labelled button here, and an update comes before installing. */
export function OfflineStatus(): VNode {
  const text = inLanguage(offlineMessages);

  return (
    <footer class="offline-status">
      <p role="status">
        {(buildStatus.value || IS_SINGLE_FILE) && (
          <>
            <CircleCheck size={18} strokeWidth={2.4} aria-hidden="true" />
            {IS_SINGLE_FILE ? text.savedHere : text.ready}
          </>
        )}
      </p>
      <UpdateOffer />
      {installPrompt.value && !hasUpdate() && (
        <Button label={text.install} icon={Download} onClick={install} />
      )}
      {!IS_SINGLE_FILE && (
        <a
          class="button"
          href={SINGLE_FILE}
          download={SINGLE_FILE}
          data-icon-only="tight"
          title={text.download}
        >
          <FileDown size={20} strokeWidth={2.4} aria-hidden="true" />
          <span class="button-label">{text.download}</span>
        </a>
      )}
    </footer>
  );
}
