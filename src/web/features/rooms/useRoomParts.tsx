/** What every game's screen shows and does in a room. */
import { Hourglass, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { GameOf } from "../../../core/game.ts";
import { type Match, restoreMatch } from "../../../core/match.ts";
import { parseRecording } from "../../../core/recording.ts";
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { announce } from "../../kit/announce.ts";
import { KNOCK } from "../../kit/commonSounds.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import type { EndingProps } from "../../play/frame/Ending.tsx";
import type { Stat } from "../../play/frame/GameFrame.tsx";
import { fileMatch } from "../../play/history/history.ts";
import { recordFinish } from "../../play/records.ts";
import { unlistRoom } from "./client/openRooms.ts";
import type { Visit } from "./client/roomClient.ts";
import { RoomButton } from "./RoomButton.tsx";
import { useHoldup } from "./useHoldup.tsx";
import { type Company, companyIn, describeCompany, friendsName } from "./wording.ts";
import "./room.css";

export interface RoomProps {
  readonly visit: Visit;
  readonly room: Room;
}

interface RoomParts {
  readonly subtitle: string;
  /** The wins of each player in this room. */
  readonly score: readonly [own: Stat, friends: Stat];
  readonly company: VNode;
  /** What keeps the game from going on, to be shown in place of whose turn it is. */
  readonly holdup: VNode | null;
  readonly ending: Pick<EndingProps, "match" | "news" | "againLabel" | "againIcon" | "onAgain">;
}

/** `category` names the finished match's kind in the history. */
export function useRoomParts<Setup, View>(
  { visit, room }: RoomProps,
  game: GameOf<Setup, View>,
  category: string,
): RoomParts {
  const text = inLanguage(onlineMessages);
  const { code, round, you, friend } = room;
  const company = companyIn(room, visit.presence.value);
  const match = useFinishedMatch(room, game, category);
  const hasAsked = you.wantsRematch || visit.unsentRematch.value === round;
  const holdup = useHoldup(visit, room, company);
  useNews(room, company);

  return {
    subtitle: text.room(code),
    score: [
      { label: text.you, value: you.wins },
      { label: friend?.name || text.friend, value: friend?.wins ?? 0, isNickname: true },
    ],
    company: <RoomButton room={room} company={company} />,
    holdup,
    ending: {
      match,
      news: friend?.wantsRematch ? text.wantsRematch(friendsName(room)) : undefined,
      againLabel: hasAsked ? text.rematchAsked : text.rematch,
      againIcon: hasAsked ? Hourglass : RotateCcw,
      onAgain: () => visit.askForRematch(),
    },
  };
}

/** Files the match under the server's id, so that seeing it again adds to no history or tally. */
function useFinishedMatch<Setup, View>(
  { code, seat, recording, you }: Room,
  game: GameOf<Setup, View>,
  category: string,
): Match | undefined {
  const match = useMemo(
    () => (recording === null ? undefined : restoreMatch(game, parseRecording(recording))),
    [recording, game],
  );

  useLayoutEffect(() => {
    if (!match?.outcome) return;
    const { id, date } = match.meta;
    const finish = { category, outcome: match.outcome, seat, assisted: false };
    void fileMatch(match, category, seat, { id: String(id), date: String(date) }).then(
      (isNew) => isNew && recordFinish(match.game, finish),
    );
    if (!you.wantsRematch) unlistRoom(code);
  }, [match]);
  return match;
}

/** Says what changes in the room, off the board. What calls the player back also sounds. */
function useNews(room: Room, company: Company): void {
  const now = { company, round: room.round, isInvited: room.friend?.wantsRematch === true };
  const told = useRef(now);

  useLayoutEffect(() => {
    const text = inLanguage(onlineMessages);
    const before = told.current;
    told.current = now;

    const hasArrived = before.company === "alone" && company === "here";
    const isNewRound = now.round > before.round;
    const isNewlyInvited = now.isInvited && !before.isInvited;
    if (company !== before.company) announce(describeCompany(company, room));
    if (isNewlyInvited) announce(text.wantsRematch(friendsName(room)));
    if (isNewRound) announce(text.rematchBegins(room.seat === 0));
    if (hasArrived || isNewRound || isNewlyInvited) playSound(KNOCK);
  }, [company, now.round, now.isInvited]);
}
