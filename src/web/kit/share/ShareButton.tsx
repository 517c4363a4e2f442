import { Share2 } from "lucide-preact";
import type { VNode } from "preact";
import { linkMessages } from "../../../messages/links.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "../ui/Button.tsx";
import { beingShared } from "./sharing.ts";

/** The recording is asked for only on a press, since a long one takes a while to write. */
export function ShareButton({ recording }: { recording: () => string }): VNode {
  function share(): void {
    beingShared.value = recording();
  }

  return (
    <Button label={inLanguage(linkMessages).share} icon={Share2} iconOnly="tight" onClick={share} />
  );
}
