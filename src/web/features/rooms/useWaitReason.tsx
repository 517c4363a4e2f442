import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { Button } from "../../kit/ui/Button.tsx";
import type { RoomClient } from "./client/roomClient.ts";
import { describePresence, type Presence } from "./presence.ts";

/** A move that is answered sooner needs no word about the wait. */
const NOTICEABLE_MS = 600;

function useIsSlow(moveId: string | undefined): boolean {
  const [slowId, setSlowId] = useState<string | null>(null);
  useEffect(() => {
    if (!moveId) return;
    const timer = setTimeout(() => setSlowId(moveId), NOTICEABLE_MS);
    return () => clearTimeout(timer);
  }, [moveId]);
  return moveId === slowId;
}

/** What keeps the game from going on, if anything does. */
export function useWaitReason(client: RoomClient, room: Room, presence: Presence): VNode | null {
  const text = inLanguage(onlineMessages);
  const error = client.error.value;
  const move = client.unsent.value;
  const isSlow = useIsSlow(move?.id);

  if (error) {
    return (
      <div class="wait-reason" role="alert">
        <p>{describeError(error, language.value)}</p>
        <Button
          main
          label={inLanguage(homeMessages).reload}
          onClick={() => client.sendHeartbeat()}
        />
      </div>
    );
  }
  if (presence === "disconnected" && move) {
    return (
      <div class="wait-reason" role="alert">
        <p>{text.moveKept}</p>
      </div>
    );
  }
  if (isSlow) return <p class="status-line">{text.sending}</p>;
  if (presence === "alone" && !room.toMove.includes(room.seat)) {
    return <p class="status-line">{describePresence(presence, room)}</p>;
  }
  return null;
}
