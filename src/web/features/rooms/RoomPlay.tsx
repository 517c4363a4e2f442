/** A game in a room: its play screen, on a seat whose match is on the server. */

import { Hourglass, X } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { nameOfCategory } from "../../../core/description.ts";
import type { Game } from "../../../core/game.ts";
import { type Match, restoreMatch } from "../../../core/match.ts";
import { RESIGN } from "../../../core/notation.ts";
import { categoryOf, type Player } from "../../../core/players.ts";
import { parseRecording } from "../../../core/recording.ts";
import { describeError } from "../../../messages/errors.ts";
import { homeMessages } from "../../../messages/home.ts";
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { announce } from "../../kit/announce.ts";
import { KNOCK } from "../../kit/commonSounds.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { Button } from "../../kit/ui/Button.tsx";
import { type Surroundings, SurroundingsContext } from "../../play/frame/PlayFrame.tsx";
import { fileMatch } from "../../play/history/history.ts";
import { recordFinish } from "../../play/records.ts";
import type { PageSeat, WebGame } from "../../play/webGame.ts";
import { listRoom, unlistRoom } from "./client/openRooms.ts";
import type { RoomClient } from "./client/roomClient.ts";
import {
  describePresence,
  friendsName,
  NicknameField,
  type Presence,
  presenceIn,
  RoomButton,
} from "./RoomButton.tsx";
import "./room.css";

/** A move that is answered sooner needs no word about the wait. */
const NOTICEABLE_MS = 600;

interface RoomPlayProps {
  readonly client: RoomClient;
  readonly room: Room;
  readonly game: WebGame;
}

export function RoomPlay(props: RoomPlayProps): VNode {
  const { client, room, game } = props;
  const text = inLanguage(onlineMessages);
  const seat = useRoomSeat(props);
  const presence = presenceIn(room, client.status.value);
  useAnnouncements(room, presence);
  useListing(room);

  const cancel = (): void => client.setWantsRematch(false);
  const rematchButtons = client.wantsRematch
    ? {
        againLabel: text.rematchAsked,
        againIcon: Hourglass,
        actions: <Button label={text.cancelRematch} icon={X} iconOnly="tight" onClick={cancel} />,
      }
    : { againLabel: text.rematch };

  const surroundings: Surroundings = {
    subtitle: text.room(room.code),
    corner: <RoomButton room={room} presence={presence} />,
    waitReason: useWaitReason(client, room, presence),
    options: <NicknameField />,
    help: text.help,
    ending: { news: rematchNews(room), ...rematchButtons },
  };

  return (
    <SurroundingsContext.Provider value={surroundings}>
      <game.PlayScreen seat={seat} />
    </SurroundingsContext.Provider>
  );
}

function rematchNews(room: Room): string | undefined {
  const text = inLanguage(onlineMessages);
  const { you, friend } = room;
  if (!you.wantsRematch && !friend?.wantsRematch) return undefined;
  if (friend?.away) return text.rematchWaitsFor(friendsName(room));
  return friend?.wantsRematch ? text.wantsRematch(friendsName(room)) : undefined;
}

/** The home page lists a room while its match goes on, or the player waits for a rematch. */
function useListing(room: Room): void {
  useLayoutEffect(() => {
    if (!room.view.outcome || room.you.wantsRematch) listRoom(room);
    else unlistRoom(room.code);
  }, [room.view, room.friend?.name, room.you.wantsRematch]);
}

function useRoomSeat({ client, room, game }: RoomPlayProps): PageSeat {
  const { seat, round, you, friend } = room;
  const unsent = client.unsent.value;
  const view = useMemo(() => {
    const isShownAtOnce = unsent !== null && unsent.move !== RESIGN;
    return (isShownAtOnce && game.viewAfter?.(room.view, unsent.move)) || room.view;
  }, [room.view, unsent?.move]);

  const person: Player = { kind: "person", number: 1 };
  const other: Player = { kind: "friend", name: friend?.name ?? "", hasJoined: friend !== null };
  const finishedRounds = room.view.outcome ? round : round - 1;
  const losses = friend?.wins ?? 0;

  return {
    ownSeat: seat,
    players: seat === 0 ? [person, other] : [other, person],
    peopleToMove: room.toMove.includes(seat) && !unsent ? [seat] : [],
    finishedMatch: useFinishedMatch(room, game.rules),
    view: () => view,
    play: (move) => client.play(move),
    undo: null,
    redo: null,
    matchKey: round,
    artSeed: Number.parseInt(room.code, 36) + round,
    tally: { best: null, wins: you.wins, losses, draws: finishedRounds - you.wins - losses },
    session: null,
    playAgain: () => client.setWantsRematch(true),
  };
}

/** Files the match under the server's id, so that seeing it again adds to no history or tally. */
function useFinishedMatch({ seat, recording }: Room, game: Game): Match | null {
  const match = useMemo(
    () => (recording === null ? null : restoreMatch(game, parseRecording(recording))),
    [recording, game],
  );

  useLayoutEffect(() => {
    if (!match?.outcome) return;
    const { id, date } = match.meta;
    const category = nameOfCategory(game, categoryOf(match));
    const finish = { category, outcome: match.outcome, seat, assisted: false };
    void fileMatch(match, category, seat, { id: String(id), date: String(date) }).then(
      (isNew) => isNew && recordFinish(match.game, finish),
    );
  }, [match]);
  return match;
}

/** Tells screen readers what changes in the room. What needs the player also makes a sound. */
function useAnnouncements(room: Room, presence: Presence): void {
  const now = { presence, round: room.round, isInvited: room.friend?.wantsRematch === true };
  const told = useRef(now);

  useLayoutEffect(() => {
    const text = inLanguage(onlineMessages);
    const before = told.current;
    told.current = now;

    const hasArrived = before.presence === "alone" && presence === "here";
    const isNewRound = now.round > before.round;
    const isNewlyInvited = now.isInvited && !before.isInvited;
    if (presence !== before.presence) announce(describePresence(presence, room));
    if (isNewlyInvited) announce(text.wantsRematch(friendsName(room)));
    if (isNewRound) announce(text.rematchBegins(room.seat === 0));
    else if (before.isInvited && !now.isInvited) announce(text.rematchCancelled(friendsName(room)));
    if (hasArrived || isNewRound || isNewlyInvited) playSound(KNOCK);
  }, [presence, now.round, now.isInvited]);
}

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
function useWaitReason(client: RoomClient, room: Room, presence: Presence): VNode | null {
  const text = inLanguage(onlineMessages);
  const error = client.error.value;
  const move = client.unsent.value;
  const isSlow = useIsSlow(move?.id);

  if (error || (presence === "disconnected" && move)) {
    const { reload } = inLanguage(homeMessages);
    return (
      <div class="wait-reason bar" role="alert">
        <p>{error ? describeError(error, language.value) : text.moveKept}</p>
        {error && <Button main label={reload} onClick={() => client.sendHeartbeat()} />}
      </div>
    );
  }
  if (isSlow) return <p class="status-line">{text.sending}</p>;
  if (presence === "alone" && !room.toMove.includes(room.seat)) {
    return <p class="status-line">{describePresence(presence, room)}</p>;
  }
  return null;
}
