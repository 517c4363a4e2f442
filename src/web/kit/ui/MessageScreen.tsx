import { ArrowLeft, RotateCcw } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "./Button.tsx";
import { useTitle } from "./useTitle.ts";
import "./messageScreen.css";

interface MessageScreenProps {
  readonly title: string;
  readonly detail: string;
  /** The way back, where that is not to the home page. */
  readonly back?: { readonly label: string; readonly href: string };
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** A whole screen that says why there is nothing else to show. */
export function MessageScreen({ title, detail, back, children }: MessageScreenProps): VNode {
  const home = { label: inLanguage(homeMessages).goHome, href: "#/" };
  useTitle(title);

  return (
    <main class="message-screen card">
      <h1>{title}</h1>
      <p role="alert">{detail}</p>
      <div class="row">
        <Button main icon={ArrowLeft} {...(back ?? home)} />
        {children}
      </div>
    </main>
  );
}

/** For an unknown route or a crashed screen. */
export function ErrorScreen({ reason }: { reason: "notFound" | "crashed" }): VNode {
  const text = inLanguage(homeMessages);
  return (
    <MessageScreen title={text[reason]} detail={text[`${reason}Detail`]}>
      {reason === "crashed" && (
        <Button label={text.reload} icon={RotateCcw} onClick={() => location.reload()} />
      )}
    </MessageScreen>
  );
}
