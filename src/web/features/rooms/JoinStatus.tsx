import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameError } from "../../../core/errors.ts";
import { describeError } from "../../../messages/errors.ts";
import { offlineMessages } from "../../../messages/offline.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { UpdateOffer } from "../../kit/offline/UpdateOffer.tsx";
import { inLanguage, language } from "../../kit/settings.ts";
import { MessageScreen } from "../../kit/ui/MessageScreen.tsx";
import { OpenLink } from "../home/OpenLink.tsx";
import { findServer } from "./client/address.ts";
import type { RoomClient } from "./client/roomClient.ts";

export function JoinStatus({ client }: { client: RoomClient }): VNode {
  const text = inLanguage(onlineMessages);
  const isDisconnected = client.status.value === "disconnected";
  const error = client.error.value;
  const [isStatic, setStatic] = useState(false);

  useEffect(() => {
    if (isDisconnected) void findServer().then((finding) => setStatic(finding === "static"));
  }, [isDisconnected]);
  useEffect(() => {
    if (isStatic) client.leave();
  }, [isStatic, client]);

  if (isStatic) return <MessageScreen title={text.noServer} detail={text.noServerReasons.static} />;
  if (!isDisconnected) return <p class="loading">{text.entering}</p>;

  const reason = error ? describeError(error, language.value) : text.noServerReasons.unreachable;
  return <MessageScreen title={text.entering} detail={`${reason} ${text.keepsTrying}`} />;
}

/** What a room's link or code opens in the single file, which has no server. */
export function NoRooms(): VNode {
  const { noRooms } = inLanguage(offlineMessages);
  return <MessageScreen title={inLanguage(onlineMessages).noServer} detail={noRooms} />;
}

export function JoinRefused({ refusal }: { refusal: GameError }): VNode {
  const text = inLanguage(onlineMessages);
  const reason = describeError(refusal, language.value);

  if (refusal.code === "room-full") {
    return <MessageScreen title={text.noSeat} detail={`${reason} ${text.seatIsElsewhere}`} />;
  }
  return (
    <MessageScreen title={text.unopened} detail={reason}>
      {refusal.code === "room-unknown" ? <OpenLink /> : <UpdateOffer />}
    </MessageScreen>
  );
}
