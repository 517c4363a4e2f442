import { render } from "preact";
import { startKit } from "./kit/start.ts";
import { Messages } from "./kit/ui/Messages.tsx";
import { Router } from "./Router.tsx";

startKit();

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
