import { type Playback, REAL_TIME_SPEEDS } from "../../../core/playback.ts";
import type { Timeline } from "../../../core/timeline.ts";
import { speedOf } from "../../../games/snake-battle/description.ts";
import type { SnakeBattleView } from "../../../games/snake-battle/rules.ts";
import type { SnakeBattleSetup } from "../../../games/snake-battle/setup.ts";
import { aspectOf } from "../../kit/garden/layout.ts";
import type { ReplayView } from "../../play/replayView.ts";
import { Board } from "./Board.tsx";
import type { BoardFrame } from "./drawing/painter.ts";
import { reportTurn } from "./feedback.ts";
import { Swatch, snakeStat } from "./Scores.tsx";
import "./replay.css";

/** Time to look at the board before the snakes move. */
const OPENING_MS = 800;
/** Above this speed, a sound for every turn and apple would be only noise. */
const FASTEST_WITH_TURNS = 2;

type BattlePlayback = Playback<Timeline<SnakeBattleSetup, SnakeBattleView>>;

/** What a playback of a match shows now, for the board's `animate`. */
export function frameOf({ shown, progress, moving }: BattlePlayback): BoardFrame {
  const [view] = shown.views;
  // A last step can hold a resignation, or only some of a turn's moves.
  const hasMoved = view.turn !== shown.before?.views[0].turn;
  return { view, progress: hasMoved ? progress : 1, playing: moving };
}

export const replayView: ReplayView<SnakeBattleSetup, SnakeBattleView> = {
  speeds: REAL_TIME_SPEEDS,
  durationMs: ({ move }, { match }) => (move ? 1000 / speedOf(match) : OPENING_MS),

  Stage: ({ playback, names, bare }) => (
    <div
      class="battle-replay"
      data-playing={playback.playing}
      style={{ "--shape": aspectOf(playback.shown.views[0].setup) }}
    >
      <div>
        <Board
          view={playback.shown.views[0]}
          animate={() => frameOf(playback)}
          hidesCauses={bare}
        />
      </div>
      {!bare && (
        <p>
          {names.map((name, seat) => (
            <span key={seat}>
              <Swatch seat={seat} /> {name}
            </span>
          ))}
        </p>
      )}
    </div>
  ),
  aspect: aspectOf,
  stats: ({ views: [view] }) => view.snakes.map((_, seat) => snakeStat(view, seat)),
  report({ shown, speed, timeline }, before) {
    const followed = speed > FASTEST_WITH_TURNS ? [] : timeline.match.seats;
    reportTurn(before.views[0], shown.views[0], followed);
  },
};
