import { X } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { frameMessages } from "../../../messages/frame.ts";
import { openDialogs } from "../attention.ts";
import { useBackCloses } from "../back.ts";
import { focusStage } from "../input/focus.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "./Button.tsx";
import { Messages } from "./Messages.tsx";

interface DialogProps {
  readonly title: string;
  /** For contents whose styles adjust the dialog. */
  readonly class?: string;
  readonly wide?: boolean;
  readonly onClose: () => void;
  readonly children: ComponentChildren;
}

/** Open for as long as it is rendered. Play is interrupted meanwhile. */
export function Dialog(props: DialogProps): VNode {
  const { title, wide, onClose, children } = props;
  const ref = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [depth, setDepth] = useState(0);
  useBackCloses(onClose);

  useLayoutEffect(() => {
    const dialog = ref.current;
    const closeOnBackdrop = (event: Event): void => {
      if (event.target === dialog) dialog?.close();
    };
    dialog?.addEventListener("click", closeOnBackdrop);
    dialog?.showModal();
    setDepth(++openDialogs.value);

    return () => {
      dialog?.close();
      openDialogs.value--;
      focusStage();
    };
  }, []);

  return (
    <dialog
      ref={ref}
      class={`dialog card ${props.class ?? ""}`}
      data-wide={wide}
      aria-labelledby={titleId}
      onClose={onClose}
    >
      <div class="dialog-title bar">
        <h2 id={titleId}>{title}</h2>
        <Button
          label={inLanguage(frameMessages).close}
          icon={X}
          iconOnly="always"
          onClick={onClose}
        />
      </div>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it. */}
      <div class="dialog-body" tabIndex={0}>
        {children}
      </div>
      {depth > 0 && <Messages depth={depth} />}
    </dialog>
  );
}
