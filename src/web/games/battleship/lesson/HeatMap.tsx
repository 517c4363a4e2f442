import type { VNode } from "preact";
import { useMemo } from "preact/hooks";
import { cellOf, squareName } from "../../../../games/battleship/sea.ts";
import { battleshipLessonMessages } from "../../../../messages/games/battleship/lesson.ts";
import { battleshipMessages } from "../../../../messages/games/battleship/play.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Caption } from "../../../play/lesson/Caption.tsx";
import { Prose, Topic } from "../../../play/lesson/Lesson.tsx";
import { percentOf, squareNamed } from "../chart.ts";
import { useRadar } from "../shooting/useAdviser.ts";
import { countNotes, NewSeaButton, PracticeSea, usePractice, woundedSea } from "./PracticeSea.tsx";
import { coverOf, placementsIn } from "./placements.ts";

const SEED = 25;

export function HeatMap(): VNode {
  const text = inLanguage(battleshipLessonMessages).heatMap;
  const gameText = inLanguage(battleshipMessages);
  const practice = usePractice(() => woundedSea(SEED));
  const { view, aim } = practice;
  const counts = useMemo(() => coverOf(placementsIn(view)), [view]);
  const radar = useRadar(view, true);
  const overlay = useMemo(() => ({ radar }), [radar]);

  function describeAim(): string {
    if (view.outcome) return `${gameText.won} ${gameText.shotCount(view.shots.length)}.`;
    const name = squareName(aim);
    if (view.shots.some(({ cell }) => cell === name)) return gameText.repeated(name);
    const cell = cellOf(aim);
    return radar ? text.compared(name, counts[cell], percentOf(radar.chances[cell])) : "";
  }

  return (
    <Topic hasBoard title={text.title} lead={text.lead} source="games/battleship/radar.ts">
      <div class="topic-pair">
        <figure class="sea-figure">
          <figcaption>{text.plain}</figcaption>
          <PracticeSea
            label={text.plain}
            practice={practice}
            notes={countNotes(practice, counts)}
          />
        </figure>
        <figure class="sea-figure">
          <figcaption>{text.radar}</figcaption>
          <PracticeSea label={text.radar} practice={practice} overlay={overlay} />
        </figure>
      </div>
      <div class="lab-row">
        <Button
          label={text.botFires}
          main={!view.outcome}
          onClick={() => radar && practice.fire(squareNamed(radar.hint))}
        />
        <NewSeaButton {...practice} />
      </div>
      <Caption text={describeAim()} />
      <Prose text={text.caveat} />
    </Topic>
  );
}
