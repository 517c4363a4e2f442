import { RESIGN } from "../../../core/notation.ts";
import { type Playback, REAL_TIME_SPEEDS } from "../../../core/playback.ts";
import type { Timeline } from "../../../core/timeline.ts";
import type { SnakeSetup } from "../../../games/snake/board.ts";
import type { SnakeView } from "../../../games/snake/rules.ts";
import { speedOf, stepsPerSecond } from "../../../games/snake/speeds.ts";
import { snakeMessages } from "../../../messages/games/snake/play.ts";
import { aspectOf } from "../../kit/garden/layout.ts";
import { inLanguage } from "../../kit/settings.ts";
import type { ReplayView } from "../../play/replayView.ts";
import { Board } from "./Board.tsx";
import type { BoardFrame } from "./drawing/painter.ts";
import { reportPilotedSteps, reportStep } from "./feedback.ts";

/** Time to look at the board before the snake moves. */
const OPENING_MS = 800;
/** Above this speed, a sound for every turn would be only noise. */
const FASTEST_WITH_TURNS = 2;

type SnakePlayback = Playback<Timeline<SnakeSetup, SnakeView>>;

function frameOf({ shown, progress, moving }: SnakePlayback): BoardFrame {
  const [view] = shown.views;
  const hasMoved = !view.crash && shown.move?.text !== RESIGN;
  return { view, progress: hasMoved ? progress : 1, playing: moving };
}

export const replayView: ReplayView<SnakeSetup, SnakeView> = {
  speeds: REAL_TIME_SPEEDS,
  durationMs: ({ move, views: [view] }, { match }) =>
    move ? 1000 / stepsPerSecond(speedOf(match), view.score) : OPENING_MS,

  Stage: ({ playback }) => (
    <Board view={playback.shown.views[0]} animate={() => frameOf(playback)} />
  ),
  aspect: aspectOf,
  stats: ({ views: [view] }) => [{ label: inLanguage(snakeMessages).apples, value: view.score }],
  report({ shown, speed }, before) {
    const report = speed > FASTEST_WITH_TURNS ? reportPilotedSteps : reportStep;
    report(before.views[0], shown.views[0]);
  },
};
