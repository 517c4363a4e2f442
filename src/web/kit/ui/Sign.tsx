import { ArrowLeft } from "lucide-preact";
import type { ComponentChildren, VNode } from "preact";
import { homeMessages } from "../../../messages/home.ts";
import { inLanguage } from "../settings.ts";
import { Button } from "./Button.tsx";
import { useTitle } from "./useTitle.ts";
import "./sign.css";

interface SignProps {
  readonly title: string;
  readonly detail: string;
  /** The way back, where that is not to the home page. */
  readonly back?: { readonly label: string; readonly href: string };
  /** More buttons. */
  readonly children?: ComponentChildren;
}

/** A whole screen that says why there is nothing else to show. */
export function Sign({ title, detail, back, children }: SignProps): VNode {
  const home = { label: inLanguage(homeMessages).goHome, href: "#/" };
  useTitle(title);

  return (
    <main class="sign card">
      <h1>{title}</h1>
      <p role="alert">{detail}</p>
      <div>
        <Button main icon={ArrowLeft} {...(back ?? home)} />
        {children}
      </div>
    </main>
  );
}
