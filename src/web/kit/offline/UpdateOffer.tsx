import { Sparkles } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { offlineMessages } from "../../../messages/offline.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "../ui/Button.tsx";
import { ask, buildStatus, waitingVersion } from "./offline.ts";

/** Whether there is a newer version: one that waits, or one that another tab has accepted. */
export function hasUpdate(): boolean {
  return waitingVersion.value !== null || buildStatus.value === "replaced";
}

/**
 * Show it only where no game is in progress. Nothing else reloads the page, so a player who accepts
 * and starts a game before the new version is ready is left to play.
 */
export function UpdateOffer(): VNode | null {
  const [accepted, setAccepted] = useState(false);
  const hasTakenOver = accepted && waitingVersion.value === null;

  useEffect(() => {
    if (hasTakenOver) location.reload();
  }, [hasTakenOver]);

  function accept(): void {
    setAccepted(true);
    ask(waitingVersion.value, { type: "takeOver" });
  }

  if (!hasUpdate()) return null;
  return <Button label={inLanguage(offlineMessages).update} icon={Sparkles} onClick={accept} />;
}
