import { Pencil, Play, RotateCcw } from "lucide-preact";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { campaignMessages } from "../../../../messages/games/caper/campaign.ts";
import { inLanguage } from "../../../kit/settings.ts";
import { Button } from "../../../kit/ui/Button.tsx";
import { Dialog } from "../../../kit/ui/Dialog.tsx";
import { Thumbnail } from "../Thumbnail.tsx";
import { allSeries, type ListedLevel, type ListedSeries, looseLevels } from "./catalogue.ts";
import { bestRunIn, type Course, runIn, starsOf } from "./progress.ts";
import { Stars } from "./Stars.tsx";
import { LIVES } from "./scoring.ts";

interface Choosing {
  readonly currentId: string;
  readonly onChoose: (course: Course, afresh?: boolean) => void;
}

export function LevelPicker({ onClose, ...choosing }: Choosing & { onClose: () => void }): VNode {
  const text = inLanguage(campaignMessages);
  return (
    <Dialog title={text.levels} wide onClose={onClose}>
      <p class="caper-note">{text.pickerNote}</p>
      {allSeries().map((series) => (
        <SeriesSection key={series.id} series={series} {...choosing} />
      ))}
      <section class="caper-series">
        <header>
          <h3>{text.myLevels}</h3>
          <Button label={text.openEditor} icon={Pencil} href="#/caper/editor" />
        </header>
        <LevelTiles levels={looseLevels.value} {...choosing} />
      </section>
    </Dialog>
  );
}

function SeriesSection({ series, ...choosing }: Choosing & { series: ListedSeries }): VNode {
  const text = inLanguage(campaignMessages);
  const run = runIn(series);
  const best = bestRunIn(series);
  const isUnderWay = run.index > 0 || run.lives < LIVES;
  // Starting over drops a run for good, so it takes a second press.
  const [isSure, setSure] = useState(false);
  const course: Course = { mode: "run", id: series.id };

  return (
    <section class="caper-series" aria-label={series.title}>
      <header>
        <h3>
          {series.title} {best !== null && <small>{text.bestRun(best)}</small>}
        </h3>
        {isUnderWay && (
          <Button
            label={isSure ? text.dropRun : text.startOver}
            icon={RotateCcw}
            iconOnly={isSure ? undefined : "tight"}
            onClick={() => (isSure ? choosing.onChoose(course, true) : setSure(true))}
          />
        )}
        <Button
          main
          icon={Play}
          label={isUnderWay ? text.continueRun(run.index + 1) : text.startRun}
          onClick={() => choosing.onChoose(course)}
        />
      </header>
      <LevelTiles levels={series.levels} {...choosing} />
    </section>
  );
}

function LevelTiles({
  levels,
  currentId,
  onChoose,
}: Choosing & { levels: readonly ListedLevel[] }): VNode {
  return (
    <ul class="caper-tiles">
      {levels.map((level) => (
        <li key={level.id}>
          <button
            type="button"
            class="button"
            aria-current={level.id === currentId}
            onClick={() => onChoose({ mode: "practice", id: level.id })}
          >
            <Thumbnail map={level.map} />
            <span class="caper-tile-title">{level.title}</span> <Stars earned={starsOf(level)} />
          </button>
        </li>
      ))}
    </ul>
  );
}
