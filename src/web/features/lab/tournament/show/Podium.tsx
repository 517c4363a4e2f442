import { Trophy } from "lucide-preact";
import type { VNode } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import type { Tournament } from "../../../../../formats/tournament.ts";
import { showMessages } from "../../../../../messages/lab/show.ts";
import { announce } from "../../../../kit/announce.ts";
import { KNOCK, RECORD } from "../../../../kit/commonSounds.ts";
import { inLanguage, reducedMotion } from "../../../../kit/settings.ts";
import { playSound } from "../../../../kit/sound.ts";
import { Confetti } from "../../../../play/frame/Ending.tsx";
import { Name } from "./Name.tsx";
import { isFinalLevel, labelOf, placingsOf } from "./ranking.ts";
import { PODIUM_PLACES } from "./scenes.ts";

const STEPS = Array.from({ length: PODIUM_PLACES }, (_, index) => index + 1);
/** Of the bots that share a step. */
const MOST_NAMES = 4;

/** It shows who took `place` and the places behind it. */
export function Podium({ tournament, place }: { tournament: Tournament; place: number }): VNode {
  const text = inLanguage(showMessages);
  const placings = useMemo(() => placingsOf(tournament), [tournament]);
  const namesOn = (step: number): string[] =>
    placings
      .filter((placing) => placing.place === step && step >= place)
      .map(({ league }) => labelOf(tournament.entries[league.entrant]));

  useEffect(() => {
    if (place > PODIUM_PLACES) return;
    announce(`${text.place(place)}: ${namesOn(place).join(", ")}`);
    playSound(place === 1 ? RECORD : KNOCK);
  }, [place]);

  return (
    <>
      <header>
        <h1>{text.podium}</h1>
        {place <= 2 && isFinalLevel(tournament) && <p>{text.levelFinal}</p>}
      </header>
      {place === 1 && !reducedMotion.value && <Confetti />}
      <ol class="show-podium" data-is-full={place === 1}>
        {STEPS.map((step) => {
          const names = namesOn(step);
          return (
            <li key={step} data-step={step}>
              {names.length > 0 && (
                <div class="show-winners">
                  {step === 1 && <Trophy role="img" aria-label={text.champion} strokeWidth={1.4} />}
                  {names.length === 1 ? (
                    <bdi data-long={names[0].length > 24}>{names[0]}</bdi>
                  ) : (
                    names.slice(0, MOST_NAMES).map((name) => <Name key={name}>{name}</Name>)
                  )}
                  {names.length > MOST_NAMES && <p>{text.andMore(names.length - MOST_NAMES)}</p>}
                </div>
              )}
              <b class="card">{text.place(step)}</b>
            </li>
          );
        })}
      </ol>
    </>
  );
}
