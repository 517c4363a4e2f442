import { signal } from "@preact/signals";
import type { FunctionComponent, VNode } from "preact";
import { useEffect, useErrorBoundary, useLayoutEffect, useState } from "preact/hooks";
import { homeMessages } from "../messages/home.ts";
import type { ShareMatchProps } from "./features/sharing/ShareMatch.tsx";
import { showNotice } from "./kit/notices.ts";
import { HAND_FONT } from "./kit/palette.ts";
import { inLanguage } from "./kit/settings.ts";
import { beingShared } from "./kit/share/sharing.ts";
import { ErrorScreen } from "./kit/ui/MessageScreen.tsx";
import { findRoute, type Route } from "./routes.ts";

/** Where our own scripts come from, unlike those of an extension or a translator. */
const OWN_FOLDER = new URL(".", location.href).href;

const hash = signal(location.hash);
addEventListener("hashchange", () => {
  hash.value = location.hash;
  scrollTo(0, 0);
});

export function Router(): VNode {
  const route = findRoute(hash.value);
  return route ? <LoadedScreen key={hash.value} {...route} /> : <ErrorScreen reason="notFound" />;
}

/** Canvases cannot swap a font in later, as the page does. Without it they use a fallback. */
function loadHandFont(): Promise<unknown> {
  return document.fonts.load(`1em ${HAND_FONT}`).catch(() => undefined);
}

function LoadedScreen({ load, argument }: Route): VNode {
  const [Screen, setScreen] = useState<FunctionComponent | null>(null);
  const [failed, setFailed] = useState(false);
  const [renderError] = useErrorBoundary(console.error);

  useLayoutEffect(() => {
    Promise.all([load(argument), loadHandFont()]).then(
      ([loaded]) => setScreen(() => loaded),
      () => setFailed(true),
    );

    // A game mostly runs in frames and listeners, where an error boundary sees nothing.
    const onError = (event: ErrorEvent): void => {
      if (event.error && event.filename.startsWith(OWN_FOLDER)) setFailed(true);
    };
    addEventListener("error", onError);
    return () => removeEventListener("error", onError);
  }, [load, argument]);

  if (failed || renderError) return <ErrorScreen reason="crashed" />;
  if (!Screen) return <p class="loading">{inLanguage(homeMessages).loading}</p>;
  return (
    <>
      <Screen />
      <Sharing />
    </>
  );
}

function closeSharing(): void {
  beingShared.value = null;
}

/** Opens the dialog that a `ShareButton` asks for. It holds every game's rules, so it loads late. */
function Sharing(): VNode | null {
  const recording = beingShared.value;
  const [ShareMatch, setShareMatch] = useState<FunctionComponent<ShareMatchProps> | null>(null);

  useEffect(() => closeSharing, []);
  useEffect(() => {
    if (recording === null) return;
    import("./features/sharing/ShareMatch.tsx").then(
      (loaded) => setShareMatch(() => loaded.ShareMatch),
      () => {
        closeSharing();
        showNotice(() => inLanguage(homeMessages).sharingNotLoaded);
      },
    );
  }, [recording]);

  if (recording === null || !ShareMatch) return null;
  return <ShareMatch key={recording} recording={recording} onClose={closeSharing} />;
}
