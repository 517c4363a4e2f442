import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { GameError } from "../../../core/errors.ts";
import { describeError } from "../../../messages/errors.ts";
import { offlineMessages } from "../../../messages/offline.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { UpdateOffer } from "../../kit/offline/UpdateOffer.tsx";
import { inLanguage, language } from "../../kit/settings.ts";
import { Sign } from "../../kit/ui/Sign.tsx";
import { OpenLink } from "../home/OpenLink.tsx";
import { findServer } from "./client/address.ts";
import type { Visit } from "./client/roomClient.ts";

export function Doorstep({ visit }: { visit: Visit }): VNode {
  const text = inLanguage(onlineMessages);
  const isCutOff = visit.presence.value === "cut-off";
  const obstacle = visit.obstacle.value;
  const [isStatic, setStatic] = useState(false);

  useEffect(() => {
    if (isCutOff) void findServer().then((finding) => setStatic(finding === "static"));
  }, [isCutOff]);
  useEffect(() => {
    if (isStatic) visit.leave();
  }, [isStatic, visit]);

  if (isStatic) return <Sign title={text.noServer} detail={text.absences.static} />;
  if (!isCutOff) return <p class="loading">{text.entering}</p>;

  const reason = obstacle ? describeError(obstacle, language.value) : text.absences.unreachable;
  return <Sign title={text.entering} detail={`${reason} ${text.keepsTrying}`} />;
}

/** Where a room's link or code ends in the single file. */
export function NoRooms(): VNode {
  const { noRooms } = inLanguage(offlineMessages);
  return <Sign title={inLanguage(onlineMessages).noServer} detail={noRooms} />;
}

export function TurnedAway({ refusal }: { refusal: GameError }): VNode {
  const text = inLanguage(onlineMessages);
  const reason = describeError(refusal, language.value);

  if (refusal.code === "room-full") {
    return <Sign title={text.noSeat} detail={`${reason} ${text.seatIsElsewhere}`} />;
  }
  return (
    <Sign title={text.unopened} detail={reason}>
      {refusal.code === "room-unknown" ? <OpenLink /> : <UpdateOffer />}
    </Sign>
  );
}
