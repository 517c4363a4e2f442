import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { describeError } from "../../../messages/errors.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import { showNotice } from "../../kit/notices.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { besidePage } from "./client/address.ts";
import { connect } from "./client/connection.ts";
import { nameToSend } from "./client/nickname.ts";
import { RoomClient } from "./client/roomClient.ts";

/** A nickname is sent once the typing has paused for this long. */
const TYPING_PAUSE_MS = 400;

function warn(text: () => string): void {
  playSound(REFUSED);
  showNotice(text);
}

/** Stays in a room for as long as the component is shown. */
export function useRoomClient(code: string, token: string): RoomClient {
  const [client] = useState(
    () =>
      new RoomClient({
        code,
        token,
        connect: (events) => connect(besidePage("socket.io/"), events),
        name: nameToSend,
        isAway: () => document.hidden,
        onRefusal: (refusal) => warn(() => describeError(refusal, language.value)),
        onNotPlayed: (moves) => warn(() => inLanguage(onlineMessages).notPlayed(moves)),
      }),
  );

  useLayoutEffect(() => {
    const reconnect = (): void => client.reconnect();
    function onVisibilityChange(): void {
      if (!document.hidden && client.status.value === "disconnected") client.reconnect();
      else void client.sendHeartbeat();
    }

    addEventListener("online", reconnect);
    document.addEventListener("visibilitychange", onVisibilityChange);
    return () => {
      removeEventListener("online", reconnect);
      document.removeEventListener("visibilitychange", onVisibilityChange);
      client.leave();
    };
  }, [client]);

  useEffect(() => {
    const timer = setTimeout(() => client.sendName(), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [client, nameToSend()]);

  return client;
}
