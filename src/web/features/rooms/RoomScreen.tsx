/** `#/room/CODE`: takes a seat, and then hands the room to its game's screen. */

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { onlineError } from "../../../online/errors.ts";
import { gameScreens } from "../../games/registry.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { ErrorScreen } from "../../kit/ui/MessageScreen.tsx";
import { useLoaded } from "../../kit/useLoaded.ts";
import { unlistRoom } from "./client/openRooms.ts";
import { tokenFor } from "./client/seats.ts";
import { codeIn } from "./codeIn.ts";
import { JoinRefused, JoinStatus, NoRooms } from "./JoinStatus.tsx";
import { RoomPlay } from "./RoomPlay.tsx";
import { useRoomClient } from "./useRoomClient.ts";

export async function loadRoom(argument: string): Promise<FunctionComponent> {
  if (IS_SINGLE_FILE) return NoRooms;

  const code = codeIn(argument);
  if (!code) return () => <JoinRefused refusal={onlineError("room-unknown")} />;

  const token = await tokenFor(code);
  return () => <RoomScreen code={code} token={token} />;
}

function RoomScreen({ code, token }: { code: string; token: string }): VNode {
  const client = useRoomClient(code, token);
  const room = client.room.value;
  const game = useLoaded(room ? gameScreens[room.game].load : undefined);
  const refusal = client.status.value === "refused" ? client.error.value : null;

  useLayoutEffect(() => {
    if (refusal?.code === "room-unknown" || refusal?.code === "room-full") unlistRoom(code);
  }, [refusal, code]);

  if (refusal) return <JoinRefused refusal={refusal} />;
  if (game === "failed") return <ErrorScreen reason="crashed" />;
  if (!room || !game) return <JoinStatus client={client} />;
  return <RoomPlay client={client} room={room} game={game} />;
}
