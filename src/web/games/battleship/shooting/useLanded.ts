import { useLayoutEffect, useMemo } from "preact/hooks";
import type { BattleshipView } from "../../../../games/battleship/view.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import {
  describeTurn,
  enemyShotSentence,
  ownShotSentence,
} from "../../../../messages/games/battleship/sentences.ts";
import { announce } from "../../../kit/announce.ts";
import { inLanguage, language, reducedMotion } from "../../../kit/settings.ts";
import { playSound } from "../../../kit/sound.ts";
import type { PageSeat } from "../../../play/webGame.ts";
import { FLIGHT_MS } from "../chart.ts";
import { SHOT_SOUNDS } from "../sounds.ts";
import { useFreshSignal } from "../useFreshSignal.ts";

function shotCount({ shots, received }: BattleshipView): number {
  return shots.length + received.length;
}

/** The view without a shot that is still in the air, so that no text gives its answer early. */
export function useLanded(view: BattleshipView, matchKey: number): BattleshipView {
  const earlier = useFreshSignal(() => view, [matchKey, view.seat]);
  const inFlight = !reducedMotion.value && shotCount(view) > shotCount(earlier.value);

  useLayoutEffect(() => {
    const land = (): void => {
      earlier.value = view;
    };
    if (!inFlight) return land();

    const timer = setTimeout(land, FLIGHT_MS);
    return () => clearTimeout(timer);
  }, [view, inFlight]);

  return inFlight ? earlier.value : view;
}

/** Sounds and announces each shot, by either side, fired while this seat is shown. */
export function useShotFeedback(view: BattleshipView, { matchKey, players }: PageSeat): void {
  const told = useMemo(() => ({ view }), [matchKey, view.seat]);

  useLayoutEffect(() => {
    const text = inLanguage(battleshipMessages);
    const fired = view.shots.slice(told.view.shots.length);
    const received = view.received.slice(told.view.received.length);
    const begins = told.view.phase === "placing" && view.phase === "shooting";
    told.view = view;

    const latest = received.at(-1) ?? fired.at(-1);
    if (latest) playSound(SHOT_SOUNDS[latest.answer]);
    if (!latest && !begins) return;

    const sentences = [
      ...fired.map((shot) => ownShotSentence(shot, text)),
      ...received.map((shot) => enemyShotSentence(shot, view, text)),
      describeTurn(view, players, language.value),
    ];
    announce(sentences.join(" ").trim());
  }, [view]);
}
