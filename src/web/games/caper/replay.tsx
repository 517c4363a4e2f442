import { RESIGN } from "../../../core/notation.ts";
import { TURN_SPEEDS } from "../../../core/playback.ts";
import type { CaperSetup, CaperView } from "../../../games/caper/rules.ts";
import { TICKS_PER_SECOND } from "../../../games/caper/tuning.ts";
import { describeFlight } from "../../../messages/games/caper/flights.ts";
import { replayMessages } from "../../../messages/replay.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import type { ReplayView } from "../../play/replayView.ts";
import { Board } from "./Board.tsx";
import { levelWithMap } from "./campaign/catalogue.ts";
import { FreePlay } from "./FreePlay.tsx";
import { SHEET_HEIGHT, SHEET_WIDTH } from "./paint/pen.ts";
import { gemStat } from "./scoreboard.tsx";
import { soundOf } from "./sounds.ts";

const REST_MS = 700;

export const replayView: ReplayView<CaperSetup, CaperView> = {
  speeds: TURN_SPEEDS,
  durationMs: ({ move, views: [view] }) =>
    REST_MS + (move ? (1000 * view.flight.path.length) / TICKS_PER_SECOND : 0),

  Stage({ playback: { shown, speed }, flat }) {
    const [view] = shown.views;
    return (
      <Board
        view={view}
        playing={shown.before !== undefined && shown.move?.text !== RESIGN}
        speed={speed}
        scenery={levelWithMap(view.setup.map).scenery}
        camera={flat ? undefined : "following"}
        onEvent={(event) => playSound(soundOf(event, view.blocks))}
      />
    );
  },
  aspect: () => SHEET_WIDTH / SHEET_HEIGHT,
  describeSetup: ({ setup }) => levelWithMap(setup.map).title,
  stats: ({ views: [view] }) => [gemStat(view)],
  report({ shown, speed }) {
    const [view] = shown.views;
    if (!view.outcome && speed <= 1) announce(describeFlight(view, language.value));
  },

  // Caper's own screen plays only the levels that it lists, and a recording may hold any.
  Sequel: ({ match, back }) => (
    <FreePlay
      level={{ name: inLanguage(replayMessages).playingOn, map: match.setup.map }}
      from={match}
      back={back}
    />
  ),
};
