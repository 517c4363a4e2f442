import { useSignalEffect } from "@preact/signals";
import { X } from "lucide-preact";
import type { VNode } from "preact";
import { frameMessages } from "../../../messages/frame.ts";
import { announcements } from "../announce.ts";
import { notice, showNotice } from "../notices.ts";
import { inLanguage } from "../settings.ts";
import { notSaving, somethingSetAside } from "../storage.ts";
import { Button } from "./Button.tsx";

function dismiss(): void {
  notice.value = null;
}

/** Notices for everyone, and announcements for screen readers. One serves the whole page. */
export function Messages(): VNode {
  useSignalEffect(() => {
    if (somethingSetAside.value) showNotice(() => inLanguage(frameMessages).setAside);
  });
  useSignalEffect(() => {
    if (notSaving.value) showNotice(() => inLanguage(frameMessages).notSaving);
  });

  return (
    <>
      <div class="notices" role="alert">
        {notice.value && (
          <div class="notice card">
            <p>{notice.value.text()}</p>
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
