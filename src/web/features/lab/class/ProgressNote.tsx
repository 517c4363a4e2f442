import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { pupilMessages } from "../../../../messages/lab/pupil.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { currentAuthor } from "../../../play/author.ts";
import { enteredPlaces, latestPlaceOf, placeIn } from "./membership.ts";
import { isServerAway, startSending } from "./sending.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

function isRecent(time: number): boolean {
  return Date.now() - time < DAY_MS;
}

/** Sends a pupil's progress to their class, and says so. */
export function ProgressNote(): VNode | null {
  const text = inLanguage(pupilMessages);
  const place = latestPlaceOf(currentAuthor());
  useEffect(startSending, []);

  // Someone new has sat down at a computer that is in a class.
  const [latest] = enteredPlaces();
  if (
    latest &&
    !latest.isOver &&
    isRecent(latest.entered) &&
    !placeIn(latest.code, currentAuthor())
  ) {
    return <Button label={text.enterClass(latest.code)} href={`#/class/${latest.code}`} />;
  }
  if (!place || place.isOver) return null;

  return (
    <p class="note">{isServerAway.value ? text.progressWaits : text.progressSent(place.code)}</p>
  );
}
