import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { describeError } from "../../../messages/errors.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import { showNotice } from "../../kit/notices.ts";
import { language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { besidePage } from "./client/address.ts";
import { openLine } from "./client/connection.ts";
import { nameToSend } from "./client/nickname.ts";
import { Visit } from "./client/roomClient.ts";

/** A nickname is sent once the typing has paused for this long. */
const TYPING_PAUSE_MS = 400;

/** Stays in a room for as long as the component is shown, and tells it what the browser knows. */
export function useVisit(code: string, token: string): Visit {
  const [visit] = useState(
    () =>
      new Visit({
        code,
        token,
        openLine: (events) => openLine(besidePage("socket.io/"), events),
        name: nameToSend,
        isAway: () => document.hidden,
        onRefusal(refusal) {
          playSound(REFUSED);
          showNotice(() => describeError(refusal, language.value));
        },
      }),
  );

  useLayoutEffect(() => {
    const redial = (): void => visit.redial();
    function onVisibilityChange(): void {
      if (!document.hidden && visit.presence.value === "cut-off") visit.redial();
      else void visit.beat();
    }

    addEventListener("online", redial);
    document.addEventListener("visibilitychange", onVisibilityChange);
    return () => {
      removeEventListener("online", redial);
      document.removeEventListener("visibilitychange", onVisibilityChange);
      visit.leave();
    };
  }, [visit]);

  useEffect(() => {
    const timer = setTimeout(() => visit.sendName(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [visit, nameToSend()]);

  return visit;
}
