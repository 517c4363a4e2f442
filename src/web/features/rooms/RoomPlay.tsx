/** A game in a room: its play screen, on a seat whose match is on the server. */

import { Hourglass, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { nameOfCategory } from "../../../core/description.ts";
import type { Game } from "../../../core/game.ts";
import { type Match, restoreMatch } from "../../../core/match.ts";
import { RESIGN } from "../../../core/notation.ts";
import type { Player } from "../../../core/players.ts";
import { categoryOf } from "../../../core/players.ts";
import { parseRecording } from "../../../core/recording.ts";
import { onlineMessages } from "../../../messages/online.ts";
import type { Room } from "../../../online/protocol.ts";
import { announce } from "../../kit/announce.ts";
import { KNOCK } from "../../kit/commonSounds.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import type { Surroundings } from "../../play/frame/PlayFrame.tsx";
import { SurroundingsContext } from "../../play/frame/PlayFrame.tsx";
import { fileMatch } from "../../play/history/history.ts";
import { recordFinish } from "../../play/records.ts";
import type { PageSeat, WebGame } from "../../play/webGame.ts";
import { unlistRoom } from "./client/openRooms.ts";
import type { Visit } from "./client/roomClient.ts";
import { NicknameField } from "./NicknameField.tsx";
import { RoomButton } from "./RoomButton.tsx";
import { useHoldup } from "./useHoldup.tsx";
import { type Company, companyIn, describeCompany, friendsName } from "./wording.ts";
import "./room.css";

interface RoomPlayProps {
  readonly visit: Visit;
  readonly room: Room;
  readonly game: WebGame;
}

export function RoomPlay(props: RoomPlayProps): VNode {
  const { visit, room, game } = props;
  const text = inLanguage(onlineMessages);
  const seat = useRoomSeat(props);
  const company = companyIn(room, visit.presence.value);
  const hasAsked = room.you.wantsRematch || visit.unsentRematch.value === room.round;
  useNews(room, company);

  const surroundings: Surroundings = {
    subtitle: text.room(room.code),
    corner: <RoomButton room={room} company={company} />,
    waitReason: useHoldup(visit, room, company),
    options: <NicknameField />,
    help: text.help,
    ending: {
      news: room.friend?.wantsRematch ? text.wantsRematch(friendsName(room)) : undefined,
      againLabel: hasAsked ? text.rematchAsked : text.rematch,
      againIcon: hasAsked ? Hourglass : RotateCcw,
    },
  };

  return (
    <SurroundingsContext.Provider value={surroundings}>
      <game.PlayScreen seat={seat} />
    </SurroundingsContext.Provider>
  );
}

function useRoomSeat({ visit, room, game }: RoomPlayProps): PageSeat {
  const { seat, round, you, friend } = room;
  const unsent = visit.unsent.value;
  const view = useMemo(() => {
    const isShownAtOnce = unsent !== null && unsent.move !== RESIGN;
    return (isShownAtOnce && game.viewAfter?.(room.view, unsent.move)) || room.view;
  }, [room.view, unsent]);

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
    play: (move) => visit.play(move),
    undo: null,
    redo: null,
    matchKey: round,
    artSeed: Number.parseInt(room.code, 36) + round,
    tally: { best: null, wins: you.wins, losses, draws: finishedRounds - you.wins - losses },
    session: null,
    playAgain: () => visit.askForRematch(),
  };
}

/** Files the match under the server's id, so that seeing it again adds to no history or tally. */
function useFinishedMatch({ code, seat, recording, you }: Room, game: Game): Match | null {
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
