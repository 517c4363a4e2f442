/** Batalha Naval against a friend on another device. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { orRefusal } from "../../../core/errors.ts";
import { RESIGN } from "../../../core/notation.ts";
import { battleship } from "../../../games/battleship/game.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { startMatch } from "../../../library.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { NicknameField } from "../../features/rooms/NicknameField.tsx";
import { type RoomProps, useRoomParts } from "../../features/rooms/useRoomParts.tsx";
import { friendsName } from "../../features/rooms/wording.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { categoryOf } from "./local/table.ts";
import { SeatScreen } from "./SeatScreen.tsx";

export function BattleshipRoom({ visit, room }: RoomProps): VNode {
  const { options } = inLanguage(battleshipMessages);
  const online = inLanguage(onlineMessages);
  const confirmed = room.view as BattleshipView;
  const unsent = visit.unsent.value;
  const view = useMemo(
    () => (unsent ? withFleet(confirmed, unsent.move) : confirmed),
    [confirmed, unsent],
  );
  const category = categoryOf({ ...view.setup, opponent: "friend" });
  const parts = useRoomParts({ visit, room }, battleship, category);

  // The guest did not choose the rules, so those that change the play are named.
  const rules = [
    !view.setup.touching && options.apart,
    view.setup.extraShot && options.extraShot,
  ].filter(Boolean);
  const rulesHelp = rules.length > 0 ? [online.rulesHere(rules.join(" · "))] : [];

  function play(move: string): void {
    // Until the last shot is answered, nobody knows whether it earned another.
    if (visit.unsent.value && move !== RESIGN) playSound(REFUSED);
    else visit.play(move);
  }
  return (
    <SeatScreen
      view={view}
      matchKey={room.round}
      names={{ enemy: friendsName(room) }}
      onMove={play}
      hasFriend={room.friend !== null}
      subtitle={[...rules, parts.subtitle].join(" · ")}
      stats={parts.score}
      company={parts.company}
      holdup={parts.holdup}
      options={<NicknameField />}
      moreHelp={[...rulesHelp, ...online.help]}
      ending={parts.ending}
    />
  );
}

/** A fleet that was handed in is out of the player's hands, even while it is still on its way. */
function withFleet(view: BattleshipView, move: string): BattleshipView {
  const { setup, seat, fleet, toMove } = view;
  if (fleet.length > 0 || move === RESIGN) return view;

  const rehearsal = startMatch(battleship, setup);
  if (orRefusal(() => rehearsal.play(move, seat))) return view;
  return { ...rehearsal.view(seat), toMove: toMove.filter((other) => other !== seat) };
}
