import { Archive, Download, X } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import * as v from "valibot";
import { frameMessages } from "../../../messages/frame.ts";
import { offlineMessages } from "../../../messages/offline.ts";
import { gameScreens } from "../../games/registry.ts";
import { showNotice } from "../../kit/notices.ts";
import { risksErasure } from "../../kit/offline/erasure.ts";
import { isInstalled } from "../../kit/offline/install.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { inLanguage } from "../../kit/settings.ts";
import { entryKeys, stored } from "../../kit/storage.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import "./erasureNotice.css";

const wasTold = stored("told:erasure", v.boolean(), false);

function dismiss(): void {
  wasTold.update(() => true);
}

/** A backup holds every game's rules, so its code loads late. */
async function saveBackup(): Promise<void> {
  try {
    const { exportBackup } = await import("../history/backup/BackupSection.tsx");
    showNotice(await exportBackup());
    dismiss();
  } catch {
    showNotice(() => inLanguage(offlineMessages).erasure.notSaved);
  }
}

/** Warns of Safari's seven days, until the player answers. Then it never comes back. */
export function ErasureNotice(): VNode | null {
  const text = inLanguage(offlineMessages).erasure;
  const [showsSteps, setShowsSteps] = useState(false);

  function closeSteps(): void {
    setShowsSteps(false);
    dismiss();
  }

  const backupButton = <Button main label={text.backup} icon={Archive} onClick={saveBackup} />;
  if (showsSteps) {
    return (
      <Dialog title={text.howToInstall} onClose={closeSteps}>
        <ol class="install-steps stack">
          {text.steps.map((step) => (
            <li key={step}>{step}</li>
          ))}
        </ol>
        {backupButton}
      </Dialog>
    );
  }

  const visitor = {
    vendor: navigator.vendor,
    isInstalled: isInstalled(),
    storedKeys: entryKeys(),
    gameKeys: Object.values(gameScreens).flatMap((entry) => entry.valuableKeys ?? []),
  };
  if (IS_SINGLE_FILE || wasTold.value || !risksErasure(visitor)) return null;

  return (
    <section class="erasure-notice card" aria-label={text.title}>
      <p>{text.warning}</p>
      <div class="row">
        {backupButton}
        <Button label={text.howToInstall} icon={Download} onClick={() => setShowsSteps(true)} />
      </div>
      <Button
        label={inLanguage(frameMessages).close}
        icon={X}
        iconOnly="always"
        onClick={dismiss}
      />
    </section>
  );
}
