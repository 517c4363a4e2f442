/** `#/room/CODE`: takes a seat, and then hands the room to its game's screen. */

import type { FunctionComponent, VNode } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { onlineError } from "../../../online/errors.ts";
import type { Room } from "../../../online/protocol.ts";
import { gameScreens } from "../../games/registry.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { DeadEnd } from "../../kit/ui/DeadEnd.tsx";
import { useLoaded } from "../../kit/useLoaded.ts";
import { listRoom, unlistRoom } from "./client/openRooms.ts";
import { tokenFor } from "./client/seats.ts";
import { codeIn } from "./codeIn.ts";
import { Doorstep, NoRooms, TurnedAway } from "./Doorstep.tsx";
import { RoomPlay } from "./RoomPlay.tsx";
import { useVisit } from "./useVisit.ts";

export async function loadRoom(argument: string): Promise<FunctionComponent> {
  if (IS_SINGLE_FILE) return NoRooms;

  const code = codeIn(argument);
  if (!code) return () => <TurnedAway refusal={onlineError("room-unknown")} />;

  const token = await tokenFor(code);
  return () => <RoomScreen code={code} token={token} />;
}

function RoomScreen({ code, token }: { code: string; token: string }): VNode {
  const visit = useVisit(code, token);
  const room = visit.room.value;
  const game = useLoaded(room ? gameScreens[room.game].load : undefined);
  const refusal = visit.presence.value === "turned-away" ? visit.obstacle.value : null;
  useListing(room);

  useLayoutEffect(() => {
    if (refusal && refusal.code !== "protocol-unsupported") unlistRoom(code);
  }, [refusal, code]);

  if (refusal) return <TurnedAway refusal={refusal} />;
  if (game === "failed") return <DeadEnd reason="crashed" />;
  if (!room || !game) return <Doorstep visit={visit} />;
  return <RoomPlay visit={visit} room={room} game={game} />;
}

/** A room is listed until its match is in the history, and again once a rematch is asked for. */
function useListing(room: Room | null): void {
  useLayoutEffect(() => {
    if (room && (!room.view.outcome || room.you.wantsRematch)) listRoom(room);
  }, [room?.view, room?.friend?.name, room?.you.wantsRematch]);
}
