import { useLayoutEffect, useMemo } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { MARK_SOUNDS } from "./sounds.ts";

/** Sounds and announces each new mark, and each step back. Another `matchKey` starts afresh. */
export function useMoveFeedback(view: TictactoeView, matchKey?: number): void {
  const marks = view.cells.filter(Boolean).length;
  const before = useMemo(() => ({ marks }), [matchKey]);

  useLayoutEffect(() => {
    const text = inLanguage(tictactoeMessages);
    if (marks < before.marks) announce(text.backTo(marks));
    if (marks > before.marks && view.last !== null) {
      const mark = MARKS[otherSeat(view.turn)];
      playSound(MARK_SOUNDS[mark]);
      announce(text.played(mark, gridOf(view.setup).names[view.last]));
    }
    before.marks = marks;
  }, [view]);
}
