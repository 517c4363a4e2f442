import { X } from "lucide-preact";
import type { VNode } from "preact";
import { frameMessages } from "../../../messages/frame.ts";
import { announcements } from "../announce.ts";
import { openDialogs } from "../attention.ts";
import { notice } from "../notices.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "./Button.tsx";

function dismiss(): void {
  notice.value = null;
}

/**
 * Notices for everyone, and announcements for screen readers. A modal dialog hides all outside it,
 * so the page and each dialog have one of these, and only the one on top shows.
 */
export function Messages({ depth }: { depth: number }): VNode | null {
  if (depth !== openDialogs.value) return null;

  return (
    <>
      <div class="notices" role="alert">
        {notice.value && (
          <div class="notice bar card">
            <p>{notice.value()}</p>
            <Button
              label={inLanguage(frameMessages).close}
              icon={X}
              iconOnly="always"
              onClick={dismiss}
            />
          </div>
        )}
      </div>
      <div class="unseen" role="log" aria-live="polite">
        {announcements.value.map(({ id, text }) => (
          <p key={id}>{text}</p>
        ))}
      </div>
    </>
  );
}
