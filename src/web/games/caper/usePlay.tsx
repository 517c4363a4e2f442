/** Playing one level: aiming, leaping, and showing each flight. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { formatLeap, type Leap } from "../../../games/caper/notation.ts";
import type { CaperView } from "../../../games/caper/rules.ts";
import { describeFlight } from "../../../messages/games/caper/flights.ts";
import { caperMessages } from "../../../messages/games/caper/play.ts";
import type { EndingWords } from "../../../messages/players.ts";
import { announce } from "../../kit/announce.ts";
import { inLanguage, language } from "../../kit/settings.ts";
import { playSound } from "../../kit/sound.ts";
import type { EndingProps } from "../../play/frame/Ending.tsx";
import type { BoardProps } from "./Board.tsx";
import { Gauges, Slingshot } from "./Gauges.tsx";
import { soundOf } from "./sounds.ts";
import { useAim } from "./useAim.ts";

/** What is played on. A session is one. */
export interface Playable {
  /** The same object until a move or a restart. */
  view(seat: 0): CaperView;
  play(move: string, seat: 0): void;
}

export interface Play {
  /** The latest view whose flight has been shown. The rules are ahead of it during a flight. */
  readonly shown: CaperView;
  /** True once the game is over and its last flight has been shown. */
  readonly ended: boolean;
  readonly board: BoardProps;
  readonly gauges: VNode;
  /** Lies over the whole window, so it goes outside the frame. */
  readonly slingshot: VNode | null;
  /** Call on a restart. */
  resetAim(): void;
  pointAt(leap: Leap): void;
}

export function usePlay(playable: Playable): Play {
  const view = playable.view(0);
  const shown = useSignal(view);
  const playing = shown.value !== view;

  function finishFlight(): boolean {
    const latest = playable.view(0);
    if (shown.value === latest) return false;

    shown.value = latest;
    if (!latest.outcome) announce(describeFlight(latest, language.value));
    return true;
  }

  const { aim, pull, reset, pointAt } = useAim({
    canLeap: () => !playable.view(0).outcome,
    skipFlight: finishFlight,
    leap: (leap) => playable.play(formatLeap(leap), 0),
  });

  return {
    shown: shown.value,
    ended: view.outcome !== null && !playing,
    board: {
      view,
      playing,
      aim: playing || view.outcome ? null : aim,
      onEvent: (event) => playSound(soundOf(event, view.blocks)),
      onPlayed: finishFlight,
    },
    gauges: <Gauges aim={aim} />,
    slingshot: pull && <Slingshot pull={pull} taut={aim.power !== null} />,
    resetAim: reset,
    pointAt,
  };
}

export function describeEnd({
  flight,
  leaps,
}: CaperView): EndingWords & Pick<EndingProps, "againLabel"> {
  const text = inLanguage(caperMessages);
  if (flight.ending === "escaped") {
    return { mood: "win", title: text.escaped, detail: text.escapedIn(text.leapCount(leaps)) };
  }
  const death = flight.ending === "exploded" ? text.exploded : text.fell;
  return { mood: "loss", ...death, againLabel: text.tryAgain };
}
