/** `#/room/CODE`: takes a seat, and then hands the room to its game's screen. */

import type { FunctionComponent, VNode } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { GameError } from "../../../core/errors.ts";
import { describeError } from "../../../messages/errors.ts";
import { offlineMessages } from "../../../messages/offline.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { onlineError } from "../../../online/errors.ts";
import { gameScreens } from "../../games/registry.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import { showNotice } from "../../kit/notices.ts";
import { IS_SINGLE_FILE } from "../../kit/offline/singleFile.ts";
import { UpdateOffer } from "../../kit/offline/UpdateOffer.tsx";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { ErrorScreen, MessageScreen } from "../../kit/ui/MessageScreen.tsx";
import { useLoaded } from "../../kit/useLoaded.ts";
import { OpenLink } from "../home/OpenLink.tsx";
import { besidePage, findServer } from "./client/address.ts";
import { askClass } from "./client/askClass.ts";
import { connect } from "./client/connection.ts";
import { unlistRoom } from "./client/openRooms.ts";
import { RoomClient } from "./client/roomClient.ts";
import { nameToSend, tokenFor } from "./client/seats.ts";
import { codeIn } from "./codeIn.ts";
import { RoomPlay } from "./RoomPlay.tsx";

/** A nickname is sent once the typing has paused for this long. */
const TYPING_PAUSE_MS = 400;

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

  if (refusal?.code === "room-unknown" || refusal?.code === "too-many-wrong-codes") {
    return <ClassOrRefusal code={code} refusal={refusal} />;
  }
  if (refusal) return <JoinRefused refusal={refusal} />;
  if (game === "failed") return <ErrorScreen reason="crashed" />;
  if (!room || !game) return <JoinStatus client={client} />;
  return <RoomPlay client={client} room={room} game={game} />;
}

function warn(text: () => string): void {
  playSound(REFUSED);
  showNotice(text);
}

/** Stays in a room for as long as the component is shown. */
function useRoomClient(code: string, token: string): RoomClient {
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

function JoinStatus({ client }: { client: RoomClient }): VNode {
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
function NoRooms(): VNode {
  const { noRooms } = inLanguage(offlineMessages);
  return <MessageScreen title={inLanguage(onlineMessages).noServer} detail={noRooms} />;
}

/** A class's code looks like a room's, and is typed in the same field. */
function ClassOrRefusal({ code, refusal }: { code: string; refusal: GameError }): VNode {
  const [isNoClass, setNoClass] = useState(false);

  useEffect(() => {
    const address = location.href;
    void askClass("look", { code }).then((answer) => {
      if (!answer || answer instanceof GameError) setNoClass(true);
      else if (location.href === address) location.replace(`#/class/${code}`);
    });
  }, [code]);

  if (isNoClass) return <JoinRefused refusal={refusal} />;
  return <p class="loading">{inLanguage(onlineMessages).entering}</p>;
}

function JoinRefused({ refusal }: { refusal: GameError }): VNode {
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
