/** Shows how the room stands, and opens the invitation and the nickname. */
import { type LucideIcon, Moon, Play, UserCheck, UserPlus, WifiOff } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { gameIntroductions } from "../../../messages/games/introductions.ts";
import { homeMessages } from "../../../messages/home.ts";
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { inLanguage } from "../../kit/settings.ts";
import { ShareWays } from "../../kit/share/ShareDialog.tsx";
import { Button } from "../../kit/ui/Button.tsx";
import { Dialog } from "../../kit/ui/Dialog.tsx";
import { NicknameField } from "./NicknameField.tsx";
import { type Company, describeCompany } from "./wording.ts";

const ICONS: Record<Company, LucideIcon> = {
  alone: UserPlus,
  here: UserCheck,
  away: Moon,
  cutOff: WifiOff,
};

export function RoomButton({ room, company }: { room: Room; company: Company }): VNode {
  const text = inLanguage(onlineMessages);
  const isAlone = room.friend === null;
  const [isOpen, setOpen] = useState(isAlone);
  const close = (): void => setOpen(false);

  // The friend's arrival clears the way, unless the rest of a nickname would then land on the board.
  useLayoutEffect(() => {
    if (!isAlone && !document.activeElement?.closest(".nickname")) close();
  }, [isAlone]);

  return (
    <div class="room-button" data-company={company}>
      <Button label={text.company[company]} icon={ICONS[company]} onClick={() => setOpen(true)} />
      {isOpen && (
        <Dialog
          class={isAlone ? "share-dialog" : undefined}
          title={isAlone ? text.company.alone : text.room(room.code)}
          onClose={close}
        >
          {isAlone && <Invitation room={room} />}
          <NicknameField />
          <p class="room-news">{describeCompany(company, room)}</p>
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
