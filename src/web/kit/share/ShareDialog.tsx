import { Copy, Send } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { encode } from "uqr";
import { GameError } from "../../../core/errors.ts";
import { describeError } from "../../../messages/errors.ts";
import { linkMessages } from "../../../messages/links.ts";
import { IS_SINGLE_FILE } from "../offline/singleFile.ts";
import { inLanguage, language } from "../settings.ts";
import { Button } from "../ui/Button.tsx";
import { Dialog } from "../ui/Dialog.tsx";
import { copyText } from "./copyText.ts";
import "./share.css";

/** In characters. A denser code is hard for a camera to read off a phone's screen. */
const LONGEST_QR_TEXT = 1000;
/** The blank margin that readers need, in squares. */
const QUIET_ZONE = 4;

const THIS_COMPUTER = ["localhost", "127.0.0.1", "[::1]", "0.0.0.0"];

interface ShareDialogProps {
  /** What the share sheet calls it. */
  readonly title: string;
  /** What follows `#/`, such as `level/DATA`, or the reason why no link can hold it. */
  readonly route: string | GameError;
  /** Shown above the link. */
  readonly heading?: ComponentChildren;
  readonly onClose: () => void;
  /** More buttons, such as one that saves the same thing as a file. */
  readonly children?: ComponentChildren;
}

/** True if the page's address means nothing on another device. */
export function isOnThisComputer(): boolean {
  return THIS_COMPUTER.includes(location.hostname);
}

function copyField(field: HTMLInputElement): Promise<boolean> {
  return copyText(field.value, () => {
    field.focus();
    field.setSelectionRange(0, field.value.length);
  });
}

/** Offers a link by share sheet, by copying and as a QR code. The single file offers a code. */
export function ShareDialog({ title, route, heading, onClose, children }: ShareDialogProps): VNode {
  const text = inLanguage(linkMessages);

  return (
    <Dialog class="share-dialog" title={text.share} onClose={onClose}>
      {route instanceof GameError ? (
        <div class="share-ways row">
          {heading}
          <p>
            {describeError(route, language.value)} {text.sendFile}
          </p>
          {children}
        </div>
      ) : (
        <ShareWays title={title} route={route} heading={heading}>
          {children}
        </ShareWays>
      )}
    </Dialog>
  );
}

function LinkPicture({ url }: { url: string }): VNode {
  const text = inLanguage(linkMessages);
  if (url.length <= LONGEST_QR_TEXT) return <QrCode text={url} label={text.qrCode} />;
  return <p class="share-no-code">{text.noQrCode(LONGEST_QR_TEXT)}</p>;
}

interface ShareWaysProps extends Omit<ShareDialogProps, "route" | "onClose"> {
  readonly route: string;
  /** The field's label, and what to say where the link opens on this computer alone. */
  readonly wording?: { readonly link: string; readonly onlyHere: string };
}

/** The dialog's contents alone, to put inside a larger dialog. */
export function ShareWays({ title, route, heading, wording, children }: ShareWaysProps): VNode {
  const messages = inLanguage(linkMessages);
  const text = { ...messages, ...(IS_SINGLE_FILE ? messages.asCode : wording) };
  const field = useRef<HTMLInputElement>(null);
  const [result, setResult] = useState<"copied" | "copyByHand" | null>(null);
  // A code is a link without the address of any site.
  const site = IS_SINGLE_FILE ? "recreio" : location.origin + location.pathname;
  const url = `${site}#/${route}`;
  const opensOnlyHere = IS_SINGLE_FILE || isOnThisComputer();
  const hasShareSheet = typeof navigator.share === "function";

  useLayoutEffect(() => setResult(null), [url]);

  async function copy(): Promise<void> {
    if (field.current) setResult((await copyField(field.current)) ? "copied" : "copyByHand");
  }

  function send(): void {
    navigator
      .share(IS_SINGLE_FILE ? { title, text: url } : { title, url })
      .catch((error: Error) => {
        if (error.name !== "AbortError") void copy();
      });
  }

  return (
    <div class={IS_SINGLE_FILE ? "share-code" : "share"}>
      {heading}
      {!IS_SINGLE_FILE && <LinkPicture url={url} />}
      <div class="share-ways row">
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
      {opensOnlyHere && <p class="note">{text.onlyHere}</p>}
    </div>
  );
}

function outlineOf(text: string): { size: number; path: string } {
  const { size, data } = encode(text, { border: QUIET_ZONE });
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return { size, path: squares.join("") };
}

/** Black on white in both themes, since not every reader takes the reverse. */
function QrCode({ text, label }: { text: string; label: string }): VNode {
  const code = useMemo(() => outlineOf(text), [text]);

  return (
    <svg class="qr-code" role="img" aria-label={label} viewBox={`0 0 ${code.size} ${code.size}`}>
      <path d={code.path} />
    </svg>
  );
}
