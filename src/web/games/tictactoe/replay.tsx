import { TURN_SPEEDS } from "../../../core/playback.ts";
import type { TictactoeSetup } from "../../../games/tictactoe/grid.ts";
import { MARKS, type TictactoeView } from "../../../games/tictactoe/rules.ts";
import { playSound } from "../../kit/sound.ts";
import type { ReplayView } from "../../play/replayView.ts";
import { aspectOf, Board } from "./Board.tsx";
import { MARK_SOUNDS } from "./feedback.ts";

const MOVE_MS = 900;

export const replayView: ReplayView<TictactoeSetup, TictactoeView> = {
  speeds: TURN_SPEEDS,
  durationMs: () => MOVE_MS,

  Stage({ playback }) {
    const [view] = playback.shown.views;
    return <Board view={view} seed={playback.timeline.match.seed} cursor={view.last ?? 0} />;
  },
  aspect: aspectOf,
  stats: ({ views }, names) =>
    views.map(({ seat }) => ({ label: names[seat], value: MARKS[seat] })),
  report({ shown: { move } }) {
    if (move) playSound(MARK_SOUNDS[MARKS[move.seat]]);
  },
};
