import { Copy, Send } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useRef, useState } from "preact/hooks";
import { linkMessages } from "../../../messages/links.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { QrCode } from "./QrCode.tsx";
import "./share.css";

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]"];

interface ShareDialogProps {
  /** What the share sheet calls it. */
  readonly title: string;
  /** What follows `#/`, such as `level/DATA`. */
  readonly route: string;
  readonly onClose: () => void;
  /** More buttons, such as one that saves the same thing as a file. */
  readonly children?: ComponentChildren;
}

async function copyField(field: HTMLInputElement): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    // Plain http has no clipboard API, but may still copy a selection.
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** Offers a link by share sheet, by copying and as a QR code. */
export function ShareDialog({ title, route, onClose, children }: ShareDialogProps): VNode {
  const text = inLanguage(linkMessages);
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<"copied" | "copyByHand" | null>(null);
  const url = `${location.origin}${location.pathname}#/${route}`;
  const hasShareSheet = typeof navigator.share === "function";

  async function copy(): Promise<void> {
    if (field.current) setResult((await copyField(field.current)) ? "copied" : "copyByHand");
  }

  function send(): void {
    navigator.share({ title, url }).catch((error: Error) => {
      if (error.name !== "AbortError") void copy();
    });
  }

  return (
    <Dialog title={text.share} onClose={onClose}>
      <div class="share">
        <QrCode text={url} label={text.qrCode} />
        <div class="share-ways">
          <input
            ref={field}
            class="text-field"
            aria-label={text.link}
            readOnly
            value={url}
            onFocus={(event) => event.currentTarget.select()}
          />
          {hasShareSheet && <Button main label={text.send} icon={Send} onClick={send} />}
          <Button main={!hasShareSheet} label={text.copy} icon={Copy} onClick={copy} />
          {children}
          <p role="status">{result && text[result]}</p>
        </div>
      </div>
      {THIS_COMPUTER.includes(location.hostname) && <p class="share-note">{text.onlyHere}</p>}
    </Dialog>
  );
}
