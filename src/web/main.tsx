import { render } from "preact";
import { listenForInstallPrompt } from "./kit/offline/install.ts";
import { startOffline } from "./kit/offline/offline.ts";
import { startKit } from "./kit/start.ts";
import { Messages } from "./kit/ui/Messages.tsx";
import { Router } from "./Router.tsx";

startKit();
startOffline(import.meta.url);
listenForInstallPrompt();

const arcade = document.getElementById("arcade");
if (arcade) {
  render(
    <>
      <Router />
      <Messages depth={0} />
    </>,
    arcade,
  );
}
