/** Jogo da Velha against a friend on another device. */
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { type Outcome, otherSeat } from "../../../core/game.ts";
import { RESIGN } from "../../../core/notation.ts";
import { tictactoe } from "../../../games/tictactoe/game.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { onlineMessages } from "../../../messages/online.ts";
import { NicknameField } from "../../features/rooms/NicknameField.tsx";
import { type RoomProps, useRoomParts } from "../../features/rooms/useRoomParts.tsx";
import { friendsName } from "../../features/rooms/wording.ts";
import { REFUSED } from "../../kit/commonSounds.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import type { EndingWords } from "../../play/frame/Ending.tsx";
import { GameFrame } from "../../play/frame/GameFrame.tsx";
import { GiveUp } from "../../play/frame/GiveUp.tsx";
import { aspectOf, Board } from "./Board.tsx";
import { TurnLine } from "./TurnLine.tsx";
import { categoryOf } from "./table.ts";
import { useCursor } from "./useCursor.ts";
import { useMoveFeedback } from "./useMoveFeedback.ts";
import { describeLine } from "./wording.ts";

export function TictactoeRoom({ visit, room }: RoomProps): VNode {
  const text = inLanguage(tictactoeMessages);
  const online = inLanguage(onlineMessages);
  const confirmed = room.view as TictactoeView;
  const unsent = visit.unsent.value;
  const view = useMemo(
    () => (unsent?.after === room.number ? withMark(confirmed, unsent.move) : confirmed),
    [confirmed, unsent],
  );
  const { setup, seat, outcome } = view;
  const isOpen = !outcome && view.turn === seat && !unsent;
  const friend = friendsName(room);

  const parts = useRoomParts({ visit, room }, tictactoe, categoryOf(setup, "friend"));
  const [cursor, setCursor] = useCursor(setup);
  useMoveFeedback(view, room.round);

  function mark(cell: number): void {
    setCursor(cell);
    if (outcome) return;
    if (isOpen && !view.cells[cell]) visit.play(gridOf(setup).names[cell]);
    else playSound(REFUSED);
  }

  const [own, friends] = parts.score;
  const finished = outcome ? room.round : room.round - 1;
  const draws = finished - room.you.wins - (room.friend?.wins ?? 0);
  const turn = view.turn === seat ? text.yourTurn(MARKS[seat]) : online.turnOf(friend);
  return (
    <GameFrame
      gameId="tictactoe"
      subtitle={text.subtitle(parts.subtitle, setup.line)}
      aspect={aspectOf(setup)}
      stats={[own, { label: text.draws, value: draws }, friends]}
      company={parts.company}
      status={
        parts.holdup ?? (
          <TurnLine view={view} open={isOpen} cursor={cursor} sentence={turn} onMark={mark} />
        )
      }
      actions={<GiveUp disabled={!room.friend} onGiveUp={() => visit.play(RESIGN)} />}
      options={<NicknameField />}
      help={{ ...text.help, ...text.helpInRoom, goal: text.goal(setup.line), more: online.help }}
      ending={outcome && { ...describeEnd(view, outcome, friend), ...parts.ending }}
    >
      <Board
        view={view}
        seed={Number.parseInt(room.code, 36) + room.round}
        open={isOpen}
        cursor={cursor}
        onCursor={setCursor}
        onPick={mark}
      />
    </GameFrame>
  );
}

/** The mark is drawn at once, however slow the network. Only the server ends a match. */
function withMark(view: TictactoeView, move: string): TictactoeView {
  const last = gridOf(view.setup).names.indexOf(move);
  if (last < 0) return view;

  const cells = view.cells.map((mark, cell) => (cell === last ? MARKS[view.seat] : mark));
  return { ...view, cells, last, turn: otherSeat(view.seat) };
}

function describeEnd(
  view: TictactoeView,
  { winners, reason }: Outcome,
  friend: string,
): EndingWords {
  const text = inLanguage(tictactoeMessages);
  const online = inLanguage(onlineMessages);
  if (winners.length === 0) return { mood: "draw", title: text.drawn, detail: text.boardFull };

  const hasWon = winners.includes(view.seat);
  const resignation = hasWon ? online.gaveUp(friend) : online.youGaveUp;
  return {
    mood: hasWon ? "win" : "loss",
    title: hasWon ? text.youWon : online.won(friend),
    detail: reason === "resigned" ? resignation : describeLine(view),
  };
}
