import { useLayoutEffect, useMemo } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { gridOf } from "../../../games/tictactoe/grid.ts";
import { MARKS, type Mark, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { tictactoeMessages } from "../../../messages/games/tictactoe/play.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage } from "../../kit/settings.ts";
import { playSound, type Sound, type Tone } from "../../kit/sound.ts";

const SCRATCH: Tone = { frequency: 1400, roughness: 4, volume: 0.35, lowPass: 5000, attack: 0.02 };

/** A pen on paper, in time with the strokes. */
export const MARK_SOUNDS: Readonly<Record<Mark, Sound>> = {
  X: [
    { ...SCRATCH, release: 0.08 },
    { ...SCRATCH, release: 0.08, after: 0.13 },
    { frequency: 520, volume: 0.4, release: 0.07 },
  ],
  O: [
    { ...SCRATCH, frequency: 1000, sustain: 0.1, release: 0.14 },
    { frequency: 390, volume: 0.4, release: 0.07 },
  ],
};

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
