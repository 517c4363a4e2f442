import { Ship } from "lucide-preact";
import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { otherSeat } from "../../../core/game.ts";
import { TURN_SPEEDS } from "../../../core/playback.ts";
import type { BattleshipSetup } from "../../../games/battleship/setup.ts";
import type { BattleshipView } from "../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../messages/games/battleship/play.ts";
import { shotOf } from "../../../messages/games/battleship/sentences.ts";
import { inLanguage, mediaSignal } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import { SCREEN_SIZES } from "../../kit/ui/screenSizes.ts";
import type { ReplayView } from "../../play/replayView.ts";
import { Board } from "./Board.tsx";
import { enemyChart, FLIGHT_MS, ownChart } from "./chart.ts";
import { look } from "./LookFields.tsx";
import { SHOT_SOUNDS } from "./sounds.ts";
import "./replay.css";

/** How long an answer is left in sight after its shell lands. */
const LINGER_MS = { water: 700, hit: 900, sunk: 1900 };

/** With less room than this, two seas can be read only when flat. */
const roomForTwoScenes = mediaSignal(`(min-width: 1000px) and ${SCREEN_SIZES.tall}`);

interface SeaProps {
  readonly view: BattleshipView;
  readonly name: string;
  readonly flat?: boolean;
}

/** In a duel, the seat's own sea with its fleet. Solo, the sea as the player saw it. */
function Sea({ view, name, flat }: SeaProps): VNode {
  const duel = view.setup.mode === "duel";
  const shots = duel ? view.received : view.shots;
  // The same chart for as long as the sea is the same, so that the other's turn cuts nothing short.
  const chart = useMemo(
    () => (duel ? ownChart(view) : enemyChart(view)),
    [shots.length, view.fleet.length, duel || view.outcome],
  );
  const text = inLanguage(battleshipMessages);
  const label = duel ? text.seaOf(name) : text.enemySea;

  return (
    <figure>
      {duel && <figcaption class="one-line">{label}</figcaption>}
      <div class="replay-sea">
        <Board
          label={label}
          chart={chart}
          flat={flat || look.value.flat || (duel && !roomForTwoScenes.value)}
        />
      </div>
    </figure>
  );
}

export const replayView: ReplayView<BattleshipSetup, BattleshipView> = {
  speeds: TURN_SPEEDS,
  durationMs: (position) => FLIGHT_MS + LINGER_MS[shotOf(position)?.answer ?? "water"],

  Stage: ({ playback, names, flat }) => (
    <div class="replay-seas">
      {playback.shown.views.map((view) => (
        <Sea key={view.seat} view={view} name={names[view.seat]} flat={flat} />
      ))}
    </div>
  ),
  aspect: ({ mode }) => (mode === "duel" ? 2 : 1.5),
  stats({ views }, names) {
    const { afloat } = inLanguage(battleshipMessages);
    if (views.length === 1) return [{ label: afloat, value: views[0].afloat.length }];
    return views.map(({ seat }) => ({
      label: names[seat],
      value: (
        <>
          {views[otherSeat(seat)].afloat.length} <Ship size={20} role="img" aria-label={afloat} />
        </>
      ),
    }));
  },
  report({ shown }) {
    const shot = shotOf(shown);
    if (shot) playSound(SHOT_SOUNDS[shot.answer]);
  },
};
