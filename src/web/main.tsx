import { render } from "preact";
import { listenForInstallPrompt } from "./kit/offline/install.ts";
import { startOffline } from "./kit/offline/offline.ts";
import { startKit } from "./kit/start.ts";
import { Messages } from "./kit/ui/Messages.tsx";
import { Router } from "./Router.tsx";
import "./support.css";

/** The same question as in support.css, which tells an older browser why nothing starts. */
const NEW_ENOUGH = "(width: 1lh) or (animation-composition: add)";

function start(arcade: HTMLElement): void {
  document.getElementById("no-arcade")?.remove();
  startKit();
  startOffline(import.meta.url);
  listenForInstallPrompt();

  render(
    <>
      <Router />
      <Messages depth={0} />
    </>,
    arcade,
  );
}

const arcade = document.getElementById("arcade");
if (arcade && CSS.supports(NEW_ENOUGH)) start(arcade);
