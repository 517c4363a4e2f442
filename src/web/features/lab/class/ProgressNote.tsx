import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { pupilMessages } from "../../../../messages/lab/pupil.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { currentAuthor } from "../../../play/author.ts";
import { latestPlaceOf } from "./membership.ts";
import { isServerAway, startSending } from "./sending.ts";

/** Sends a pupil's progress to their class, and says so. */
export function ProgressNote(): VNode | null {
  const text = inLanguage(pupilMessages);
  const place = latestPlaceOf(currentAuthor());
  useEffect(startSending, []);
  if (!place || place.isOver) return null;

  return (
    <p class="note">{isServerAway.value ? text.progressWaits : text.progressSent(place.code)}</p>
  );
}
