/** Shows whether the friend is here, and opens the invitation and the nickname. */
import { type LucideIcon, Moon, Play, UserCheck, UserPlus, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { MAX_NAME_LENGTH } from "../../../online/limits.ts";
import type { Room } from "../../../online/protocol.ts";
import { inLanguage } from "../../kit/settings.ts";
import { ShareWays } from "../../kit/share/ShareDialog.tsx";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import type { ConnectionStatus } from "./client/roomClient.ts";
import { nickname } from "./client/seats.ts";

export type Presence = "alone" | "here" | "away" | "disconnected";

/** Without a connection, nothing is known of the friend. */
export function presenceIn({ friend }: Room, status: ConnectionStatus): Presence {
  if (status !== "seated") return "disconnected";
  if (!friend) return "alone";
  return friend.away ? "away" : "here";
}

/** It can start a sentence. */
export function friendsName({ friend }: Room): string {
  return friend?.name || inLanguage(onlineMessages).yourFriend;
}

export function describePresence(presence: Presence, room: Room): string {
  return inLanguage(onlineMessages).news[presence](friendsName(room));
}

const ICONS: Record<Presence, LucideIcon> = {
  alone: UserPlus,
  here: UserCheck,
  away: Moon,
  disconnected: WifiOff,
};

export function RoomButton({ room, presence }: { room: Room; presence: Presence }): VNode {
  const text = inLanguage(onlineMessages);
  const isAlone = room.friend === null;
  const [isOpen, setOpen] = useState(isAlone);
  const close = (): void => setOpen(false);

  // It closes when the friend arrives, but not while a nickname is typed: the keys would play moves.
  useLayoutEffect(() => {
    if (!isAlone && !document.activeElement?.closest(".nickname")) close();
  }, [isAlone]);

  return (
    <div class="room-button" data-presence={presence}>
      <Button
        label={text.presence[presence]}
        icon={ICONS[presence]}
        onClick={() => setOpen(true)}
      />
      {isOpen && (
        <Dialog
          class={isAlone ? "share-dialog" : undefined}
          title={isAlone ? text.presence.alone : text.room(room.code)}
          onClose={close}
        >
          {isAlone && <Invitation room={room} />}
          <NicknameField />
          <p class="room-news">{describePresence(presence, room)}</p>
          {!isAlone && (
            <Button main label={inLanguage(homeMessages).play} icon={Play} onClick={close} />
          )}
        </Dialog>
      )}
    </div>
  );
}

function Invitation({ room: { code, game } }: { room: Room }): VNode {
  const text = inLanguage(onlineMessages);
  const heading = (
    <p class="room-code">
      {inLanguage(homeMessages).rooms.code} <strong translate={false}>{code}</strong>
    </p>
  );
  return (
    <ShareWays
      title={text.invitation(inLanguage(gameIntroductions)[game].title)}
      route={`room/${code}`}
      heading={heading}
      wording={{ link: text.inviteLink, onlyHere: text.onlyHere }}
    />
  );
}

export function NicknameField(): VNode {
  const text = inLanguage(onlineMessages);
  return (
    <label class="field nickname">
      {text.nickname}
      <input
        class="text-field"
        value={nickname.value}
        maxLength={MAX_NAME_LENGTH}
        placeholder={text.optional}
        autocomplete="off"
        spellcheck={false}
        onInput={(event) => nickname.update(() => event.currentTarget.value)}
      />
    </label>
  );
}
